package dev.playoff.app.ranking;

import dev.playoff.core.document.Json;
import dev.playoff.scoreboard.tables.TableRankings;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code playoff rank}. */
@Command(name = "rank", description = "Ranks tables of scores.")
@SuppressWarnings("NullAway.Init")
public final class RankCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "TABLE",
      arity = "1..*",
      description = {
        "A CSV, TSV or xlsx file with a 'model' column, one column an area, and optionally 'build_time'.",
        "Several are rounds; names such as blocks-v1.csv tell their contests."
      })
  List<Path> tables = new ArrayList<>();

  @Option(names = "--json", description = "Prints JSON.")
  boolean json;

  @Override
  public Integer call() {
    TableRankings rankings = new TableRankings(tables);
    PrintWriter err = spec.commandLine().getErr();
    rankings.notes().forEach(err::println);
    err.flush();
    PrintWriter out = spec.commandLine().getOut();
    out.print(json ? Json.write(rankings.json()) + "\n" : rankings.text());
    out.flush();
    return 0;
  }
}
