package dev.playoff.judge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.judge.Judges;
import dev.playoff.judge.QaRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  private static final String SHEET =
      """
      id,criterion,shots,note
      T1,<script>alert(1)</script> | [x](y),green.png,=1+1
      T2,A price is shown,red.png,
      T3,Gold is shown,gone.png,
      """;

  @TempDir Path folder;

  private Path write(String csv) throws Exception {
    try (QaRun run =
        new QaRun(folder, Judges.except("decide", request -> Judges.decision("FAIL")))) {
      return new ReportFolder(folder.resolve("out"))
          .write(run.sheet(csv), run.judge(csv))
          .getParent();
    }
  }

  @Test
  void aSheetsTextStaysTextInEveryReportAndAlarmsComeFirst() throws Exception {
    Path out = write(SHEET);
    String page = Files.readString(out.resolve("report.html"));
    assertThat(page)
        .doesNotContain("<script>")
        .containsSubsequence("<h2>Alarms", "&lt;script&gt;", "90% sure", "<h2>Checks", "gone.png");
    assertThat(Pattern.compile("src=\"(.*?)\"").matcher(page).results())
        .isNotEmpty()
        .allSatisfy(link -> assertThat(out.resolve(link.group(1))).exists());
    assertThat(Files.readString(out.resolve("report.md")))
        .containsSubsequence(
            "## Alarms",
            "T1 is PASS",
            "## Checks",
            "\\<script\\>alert(1)\\</script\\> \\| \\[x\\](y)");
    assertThat(Files.readString(out.resolve("judged.csv"))).contains("\"'=1+1\",\"PASS\"");
    assertThat(
            Json.MAPPER
                .readTree(out.resolve("report.json").toFile())
                .at("/rows/0/secondEye/verdict")
                .asText())
        .isEqualTo("FAIL");
  }

  @Test
  void aLaterRunKeepsWhatAPersonWroteInTheCopy() throws Exception {
    Path out = write(SHEET);
    String edited = Files.readString(out.resolve("judged.csv")).replace("ALARM", "looked: fine");
    Files.writeString(out.resolve("judged.csv"), edited);
    write(edited);
    assertThat(out.resolve("judged.earlier-1.csv")).hasContent(edited);
    assertThat(Files.readString(out.resolve("judged.csv")))
        .containsOnlyOnce("judge_verdict")
        .contains("\"'=1+1\"");
  }

  @Test
  void somebodyElsesReportIsNotOverwritten() throws Exception {
    Files.writeString(folder.resolve("report.md"), "mine");
    assertThatThrownBy(() -> new ReportFolder(folder))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("would be lost");
  }
}
