package dev.playoff.app.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.table.Table;
import dev.playoff.core.table.TableWriter;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.ScriptedServer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class JudgeCommandTest {
  private static final String BLUFF =
      """
      {"checks": [{"id": "C1", "seen": [{"photo": "P1", "what": "a sword"}], "reason": "There.", "verdict": "PASS"}]}""";

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int judge(String... options) throws IOException {
    ImageIO.write(
        new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("a.png").toFile());
    Path sheet = folder.resolve("run.xlsx");
    TableWriter.write(
        sheet,
        List.of(
            List.of("Case", "Criterion", "Shots", "Verdict"),
            List.of("T1", "=A sword is shown", "a.png", ""),
            List.of("T2", "Gold is shown", "gone.png", "pass")));
    Stream<String> always =
        Stream.of(
            sheet.toString(),
            "--shots=" + folder,
            "--column=id=Case",
            "--out=" + folder.resolve("out"),
            "--data=" + folder.resolve("data"));
    return new CommandLine(new JudgeCommand())
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(Stream.concat(always, Stream.of(options)).toArray(String[]::new));
  }

  @Test
  void everyRowGetsALineOfJsonAndAWorkbookItsJudgedCopy() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", request -> Answer.say(BLUFF)))) {
      assertThat(judge("--json", "--judge-url=" + server.url(), "--judge-model=eye")).isZero();
    }
    assertThat(out.toString().lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith(
                        "{\"id\":\"T1\",\"verdict\":\"BLOCKED\",\"gates\":[\"G4\",\"G6\"],\"alarm\":false"),
            line ->
                assertThat(line)
                    .startsWith(
                        "{\"id\":\"T2\",\"verdict\":\"PASS\",\"gates\":[],\"alarm\":false"));
    Table.Row row = Table.read(folder.resolve("out/judged.xlsx"), List.of("case")).rows().get(0);
    assertThat(List.of(row.get("criterion"), row.get("judge_original")))
        .containsExactly("=A sword is shown", "PASS");
  }

  @Test
  void aJudgeThatFailsStillLeavesAReportAndExitsWithOne() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of())) {
      assertThat(judge("--judge-url=" + server.url(), "--judge-model=eye")).isOne();
    }
    assertThat(err.toString()).contains("No model is called eye");
    assertThat(folder.resolve("out/report.md")).content().contains("## Unfinished");
  }

  @Test
  void checkOnlyLints() throws Exception {
    assertThat(judge("--check")).isZero();
    assertThat(out.toString()).isEqualToIgnoringNewLines("T2: The photo gone.png is missing.");
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
