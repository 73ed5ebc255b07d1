package dev.playoff.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.YamlFile;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.judge.sheet.Sheet;
import dev.playoff.models.chat.Cache;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A sheet, its photos and a model server, judged over real HTTP. */
public final class QaRun implements AutoCloseable {
  private final Path folder;
  private final ScriptedServer server;

  public QaRun(Path folder, Script judge) throws IOException {
    this(folder, Map.of("eye", judge));
  }

  /** The model called {@code eye} is the judge's own. */
  public QaRun(Path folder, Map<String, Script> models) throws IOException {
    this.folder = Files.createTempDirectory(folder, "run");
    server = new ScriptedServer(models);
  }

  /** Writes the sheet, and paints each photo in it whose name begins with a colour. */
  public Sheet sheet(String csv) throws IOException {
    Path shots = Files.createDirectories(folder.resolve("shots"));
    Pattern.compile("(green|red|blue|grey)[\\w-]*\\.png")
        .matcher(csv)
        .results()
        .forEach(name -> Photos.paint(shots, name.group()));
    return new Sheet(Files.writeString(folder.resolve("sheet.csv"), csv), List.of(shots), Map.of());
  }

  /**
   * @param settings lines of YAML beside the address and the model
   */
  public JudgedSheet judge(String csv, String... settings) throws Exception {
    String yaml = "url: " + server.url() + "\nmodel: eye\n" + String.join("\n", settings);
    return JudgedSheet.judge(
        sheet(csv),
        new YamlFile("judge.yaml", yaml.getBytes(UTF_8)).read(JudgeSettings.class),
        Map.of("PLAYOFF_JUDGE_KEY", "s3cret"),
        Cache.in(folder.resolve("cache")),
        doing -> {});
  }

  public List<Request> requests() {
    return server.requests();
  }

  public List<Asked> asked(String stage) {
    return requests().stream()
        .map(Asked::new)
        .filter(asked -> asked.stage().equals(stage))
        .toList();
  }

  /** Each row as its verdict, its gates and its alarm: {@code BLOCKED G4}, {@code PASS alarm}. */
  public static List<String> lines(JudgedSheet sheet) {
    return sheet.rows().stream()
        .map(
            row ->
                (row.verdict() + " " + String.join(" ", row.gates()) + (row.alarm() ? "alarm" : ""))
                    .strip())
        .toList();
  }

  @Override
  public void close() {
    server.close();
  }
}
