package dev.playoff.app.ranking;

import dev.playoff.app.terminal.Console;
import dev.playoff.core.document.Json;
import dev.playoff.scoreboard.tables.TableRankings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff rank}. */
@Command(name = "rank", description = "Ranks tables of scores.")
public final class RankCommand implements Callable<Integer> {
  @Mixin private Console console = new Console();

  @Parameters(
      paramLabel = "TABLE",
      arity = "1..*",
      description = {
        "A CSV, TSV or xlsx file with a 'model' column, one column an area, and optionally 'build_time'.",
        "Several are rounds; names such as blocks-v1.csv tell their contests."
      })
  private List<Path> tables = new ArrayList<>();

  @Option(names = "--json", description = "Prints JSON.")
  private boolean json;

  @Override
  public Integer call() {
    TableRankings rankings = new TableRankings(tables);
    rankings.notes().forEach(console::tell);
    console.print(json ? Json.write(rankings.json()) + "\n" : rankings.text());
    return 0;
  }
}
