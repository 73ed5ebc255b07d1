package dev.playoff.testrunner.mobile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.browser.Driver;
import dev.playoff.testrunner.browser.EntryFiles;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.playtest.Playtester;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.MixedBot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MobileTest {
  private static final Playtester PLAYTESTER = new Playtester();
  private static final Driver DRIVER = new Driver();

  @TempDir Path folder;

  @AfterAll
  static void close() {
    PLAYTESTER.close();
    DRIVER.close();
  }

  /** Each text is followed by what replaces it. */
  private Path entry(String... edits) throws IOException {
    String html = Resources.toString(Resources.getResource(getClass(), "dodge.html"), UTF_8);
    for (int index = 0; index < edits.length; index += 2) {
      assertThat(html).contains(edits[index]);
      html = html.replace(edits[index], edits[index + 1]);
    }
    return Pages.entry(folder.resolve("game"), html);
  }

  private List<Check> play(String... edits) throws IOException {
    return PLAYTESTER
        .play(entry(edits), Genre.SHOOTER, Set.of(Suite.MOBILE), folder.resolve("out"))
        .checks();
  }

  private static List<String> with(Verdict verdict, List<Check> checks) {
    return checks.stream().filter(check -> check.verdict() == verdict).map(Check::id).toList();
  }

  @Test
  void aGameWithCreditsIsStartedSteeredAndRestartedByTouch() throws IOException {
    List<Check> checks = play();

    assertThat(with(Verdict.PASS, checks)).as("%s", checks).hasSize(9);
  }

  @Test
  void eachDefectFailsItsOwnCheck() throws IOException {
    List<Check> checks =
        play(
            "width: 100%;", "width: 100%; height: 700px;",
            "16px", "6px",
            "48px", "30px",
            "touch-action: none;", "height: 1200px;",
            "(heading = 0)", "{}",
            "mode !== \"play\"", "mode === \"title\"");

    assertThat(with(Verdict.PASS, checks))
        .as("%s", checks)
        .containsExactly("mobile.viewport", "mobile.starts", "mobile.numbers");
    assertThat(with(Verdict.FAIL, checks)).as("%s", checks).hasSize(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          pointer-events: none |                                                          | touches do not reach
          position: relative   | inset: 0 0 -400px                                        | touches do not reach
          position: relative   | inset: 30px 0 0                                          | takes its touches
          position: relative   | inset: -9px 0; background: black; pointer-events: none   | Something covers
          """)
  void aButtonThatCannotBeSeenOrTouchedFails(String row, String layer, String reason)
      throws IOException {
    String around =
        "<p style='" + row + "'>%s<i style='position: absolute; " + layer + "'></i></p>";
    String bomb = around.formatted("<button onclick='ticks = 0'>Bomb</button>");

    assertThat(judge(TargetsCheck::judge, bomb).toCheck("mobile.targets", List.of()).reason())
        .contains("“Bomb”", reason);
  }

  private Finding judge(Function<Game, Finding> check, String addition) throws IOException {
    EntryFiles files = EntryFiles.at(entry("<script>", addition + "<script>")).orElseThrow();
    try (Stage stage = new Stage(DRIVER, files, "", 0)) {
      return check.apply(new Game(stage, files, Genre.ANY, MixedBot::new));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <p style='position: absolute; width: 1px; height: 1px; overflow: hidden'>Score: 0</p> | PASS
          <p style='position: fixed; top: 900px; transform: translateX(9px)'><button>Bomb</button></p> | FAIL
          """)
  void padBelowTheFoldDoesNotFitAndTextForScreenReadersDoes(String part, Verdict verdict)
      throws IOException {
    assertThat(judge(LayoutChecks::fits, part).verdict()).isEqualTo(verdict);
  }

  @Test
  void aDesktopPageThatWaitsForAKeyIsChargedOnceForIt() throws IOException {
    List<Check> checks =
        play(
            "name=\"viewport\"",
            "name=\"none\"",
            "canvas.onclick",
            "onkeydown",
            "48px",
            "120px",
            "width: 100%;",
            "");

    assertThat(with(Verdict.FAIL, checks))
        .as("%s", checks)
        .containsExactly("mobile.viewport", "mobile.starts");
    assertThat(with(Verdict.NA, checks)).as("%s", checks).hasSize(7);
  }
}
