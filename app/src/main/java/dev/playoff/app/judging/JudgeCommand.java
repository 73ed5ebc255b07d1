package dev.playoff.app.judging;

import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.Json;
import dev.playoff.core.table.TextTable;
import dev.playoff.judge.report.ReportFolder;
import dev.playoff.judge.sheet.JudgedRow;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.judge.sheet.Sheet;
import dev.playoff.judge.sheet.SheetRow;
import dev.playoff.models.chat.Cache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff judge}: photo-judges any QA run, with no broker or campaign. */
@Command(name = "judge", description = "Judges a QA run's checks by their screenshots.")
@SuppressWarnings("NullAway.Init")
public final class JudgeCommand implements Callable<Integer> {
  @Mixin private Console console = new Console();
  @Mixin private JudgeOptions judge;
  @Mixin private StoreOptions store;

  @Parameters(
      paramLabel = "SHEET",
      description = "CSV or xlsx, with the columns id, criterion and shots.")
  private Path file;

  @Option(
      names = "--shots",
      required = true,
      paramLabel = "DIR",
      description = "A folder of screenshots. It can repeat.")
  private List<Path> shots;

  @Option(
      names = "--column",
      paramLabel = "NAME=HEADER",
      description = "Reads a column under another header, such as criterion=Expectation.")
  private Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Gets the reports and the judged sheet. Default: a new temporary folder.")
  private @Nullable Path out;

  @Option(names = "--check", description = "Only lints the sheet, and asks no model.")
  private boolean check;

  @Option(names = "--json", description = "Prints a line of JSON for each row.")
  private boolean json;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Sheet sheet = new Sheet(file, shots, columns);
    if (!sheet.unreadColumns().isEmpty()) {
      console.tell(
          "Columns that are not read, unless --column maps them: "
              + String.join(", ", sheet.unreadColumns())
              + ".");
    }
    if (check) {
      lint(sheet);
      return 0;
    }
    JudgeSettings settings = judge.settings();
    ReportFolder folder = new ReportFolder(out);
    warnings(sheet).forEach(console::tell);
    JudgedSheet judged;
    // With an outside bucket, machines share the models' answers.
    try (Store shared = store.embedded() ? null : store.open()) {
      Cache cache =
          shared == null ? Cache.in(store.folder().judgeCache()) : Cache.in(shared.bucket());
      judged =
          JudgedSheet.judge(
              sheet, settings, System.getenv(), cache, doing -> console.tell(doing + "..."));
    }
    Path page = folder.write(sheet, judged);
    print(json ? judged.rows().stream().map(Json::write) : table(judged).lines());
    judged.notes().forEach(console::tell);
    judged.summary().forEach(console::tell);
    console.tell("Report: " + page.toUri());
    judged.errors().forEach(error -> console.tell("playoff: " + error));
    return judged.errors().isEmpty() ? 0 : 1;
  }

  private void lint(Sheet sheet) {
    print(
        json
            ? sheet.rows().stream()
                .map(
                    row ->
                        Json.write(
                            new TreeMap<>(
                                Map.of(
                                    "id",
                                    row.id(),
                                    "target",
                                    row.target(),
                                    "warnings",
                                    row.warnings()))))
            : warnings(sheet).map(TextTable::harmless));
    console.tell(
        "%s rows, %s for the judge. Warnings: %s."
            .formatted(
                sheet.rows().size(),
                sheet.rows().stream().filter(SheetRow::target).count(),
                warnings(sheet).count()));
  }

  private static Stream<String> warnings(Sheet sheet) {
    return sheet.rows().stream()
        .flatMap(row -> row.warnings().stream().map(warning -> row.id() + ": " + warning));
  }

  private static String table(JudgedSheet judged) {
    TextTable table = new TextTable(List.of("id", "verdict", "gates", "reason"));
    for (JudgedRow row : judged.rows()) {
      table.add(
          List.of(
              row.row().id(),
              row.verdict() + (row.alarm() ? " (alarm)" : ""),
              String.join(" ", row.gates()),
              row.reason()));
    }
    return table.render();
  }

  private void print(Stream<String> lines) {
    lines.forEach(console::println);
  }
}
