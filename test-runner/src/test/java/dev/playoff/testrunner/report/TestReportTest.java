package dev.playoff.testrunner.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestReportTest {
  private static final Game GAME =
      new Game(Path.of("games/<b>one"), Genre.BLOCKS, Set.of(Suite.DESKTOP));
  private static final Outcome ERROR = new Outcome.Unplayed(GAME, "The browser crashed.");

  private OutFolder out;
  private Outcome.Played played;

  @BeforeEach
  void play(@TempDir Path root) throws IOException {
    out = OutFolder.prepare(root);
    List<Check> checks =
        List.of(
            Check.of("desktop.loads", Verdict.PASS, "It opens."),
            Check.of("desktop.starts", Verdict.FAIL, "It says \u001b[2J<i>\nno \ud83d"));
    List<Photo> scenes = List.of(new Photo("title.jpg", "title", Photo.Role.SHOWS, "The title"));
    played =
        new Outcome.Played(
            GAME,
            Files.createDirectories(out.folder(1, GAME)),
            new PlaytestResult(Genre.BLOCKS, checks, scenes, "clip.gif", 1.234));
  }

  @Test
  void overviewLeadsToEachGamesClipAndEvidence() {
    Path overview = write(Language.EN);

    assertThat(overview)
        .content()
        .contains("playtests/1-games-b-one/clip.gif", "1-games-b-one/report.html#desktop.starts")
        .contains("games/&lt;b&gt;one", "Not playable", "The browser crashed.")
        .doesNotContain("<i>");
    assertThat(played.folder().resolve("report.html"))
        .content()
        .contains("id=\"desktop.starts\"", "It opens.", "src=\"title.jpg\"", "1.2 s");
  }

  @Test
  void koreanReportHasKoreanLabels() throws IOException {
    assertThat(Files.readString(write(Language.KO))).contains("플레이 테스트 보고서", "플레이 불가");
  }

  @Test
  void checkThatWasAskedForAndNotRunIsNamed() {
    assertThat(played.untested())
        .contains("desktop.keys", "blocks.gravity")
        .doesNotContain("desktop.loads", "shooter.kills", "mobile.fits");
    assertThat(write(Language.EN)).content().contains("blocks.gravity");
    assertThat(Lines.summary(Overview.of(List.of(played), out)).get(1)).contains("blocks.gravity");
  }

  @Test
  void ourErrorIsNeverAVerdict() {
    assertThat(Lines.json(ERROR))
        .isEqualTo("{\"entry\":\"games/<b>one\",\"error\":\"The browser crashed.\"}");
    assertThat(Lines.summary(Overview.of(List.of(ERROR), out)).get(0))
        .startsWith("0 playable, 0 not playable, 0 undecided, 1 without a verdict");
  }

  @Test
  void gamesWordsCannotSteerTheTerminal() {
    assertThat(Lines.text(played)).hasLineCount(2).doesNotContain("\u001b");
    assertThat(Lines.json(played)).hasLineCount(1).contains("\"playable\":\"no\"");
  }

  private Path write(Language language) {
    TestReport report = new TestReport(out, language);
    report.add(played);
    return report.finish(Overview.of(List.of(played, ERROR), out));
  }
}
