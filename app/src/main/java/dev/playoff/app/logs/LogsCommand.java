package dev.playoff.app.logs;

import dev.playoff.app.node.StoreOptions;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.table.TextTable;
import dev.playoff.logaggregator.metrics.Figures;
import dev.playoff.logaggregator.serverlog.CrossCheck;
import dev.playoff.logaggregator.serverlog.ServerLogs;
import dev.playoff.logaggregator.serverlog.ServerLogs.Content;
import dev.playoff.logaggregator.serverlog.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff logs}: sums llama-server logs, with no broker or campaign. */
@Command(name = "logs", description = "Sums llama-server logs by model.")
@SuppressWarnings("NullAway.Init")
public final class LogsCommand implements Callable<Integer> {
  @Mixin private Console console = new Console();

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A log, which may be a .gz file; - is standard input.")
  private List<Path> files;

  @Option(
      names = "--since",
      paramLabel = "TIME",
      description = "Counts requests from then on: 2026-10-05, '2026-10-05 22:30', yesterday, 12h.")
  private @Nullable String since;

  @Option(names = "--until", paramLabel = "TIME", description = "Counts requests before then.")
  private @Nullable String until;

  @Option(names = "--json", description = "Prints one JSON object, by model.")
  private boolean json;

  @Option(
      names = "--against",
      paramLabel = "CAMPAIGN",
      description = "Prints only the figures that differ from those of this campaign's gateway.")
  private @Nullable String against;

  @Mixin private StoreOptions store = new StoreOptions();

  @Override
  public Integer call() throws IOException {
    ServerLogs logs =
        new ServerLogs(new Window(since, until, ZonedDateTime.now(ZoneId.systemDefault())));
    List<Content> contents = files.stream().distinct().map(file -> read(logs, file)).toList();
    if (contents.stream().allMatch(Content.NOT_A_LOG::equals)) {
      throw new BadInput(
          "Found no log of llama-server. Save both of its streams: > server.log 2>&1");
    }
    Map<String, Figures> figures = contents.contains(Content.REQUESTS) ? logs.byModel() : Map.of();

    if (against != null) {
      List<CrossCheck.Difference> differences =
          CrossCheck.differences(CampaignFigures.read(store, against), figures);
      console.print(json ? Json.write(differences) + "\n" : table(differences));
    } else if (json) {
      console.println(Json.write(figures));
    } else if (!figures.isEmpty()) {
      console.print(table(figures));
    }

    return 0;
  }

  private Content read(ServerLogs logs, Path file) {
    Content content = logs.add(file);
    if (content != Content.REQUESTS) {
      String name = file.toString().equals("-") ? "Standard input" : file.toString();
      String when = since == null && until == null ? "" : " in that time";
      console.tell(name + " has no requests" + when + ".");
    }
    return content;
  }

  private static String table(Map<String, Figures> byModel) {
    TextTable table =
        new TextTable(
            List.of(
                "model",
                ">requests",
                ">prompt tokens",
                ">generated",
                ">tokens/s",
                ">max context",
                ">truncations",
                ">overflows"));
    byModel.forEach(
        (model, figures) ->
            table.add(
                List.of(
                    model,
                    count(figures.requests()),
                    count(figures.promptTokens()),
                    count(figures.generatedTokens()),
                    String.format(Locale.ROOT, "%,.1f", figures.tokensPerSecond()),
                    count(figures.maxContext()),
                    count(figures.truncations()),
                    count(figures.overflows()))));
    return table.render();
  }

  private static String table(List<CrossCheck.Difference> differences) {
    TextTable table = new TextTable(List.of("model", "figure", ">gateway", ">log"));
    differences.forEach(
        one ->
            table.add(
                List.of(
                    one.model(),
                    one.figure(),
                    count(Math.round(one.gateway())),
                    count(Math.round(one.log())))));
    return differences.isEmpty() ? "The gateway and the log agree.\n" : table.render();
  }

  private static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }
}
