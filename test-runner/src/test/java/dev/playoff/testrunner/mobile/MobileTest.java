package dev.playoff.testrunner.mobile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MobileTest {
  private static final Playtester PLAYTESTER = new Playtester();

  @TempDir Path folder;

  @AfterAll
  static void close() {
    PLAYTESTER.close();
  }

  /** Each text is followed by what replaces it. */
  private List<Check> play(String... edits) throws IOException {
    String html = Resources.toString(Resources.getResource(getClass(), "dodge.html"), UTF_8);
    for (int index = 0; index < edits.length; index += 2) {
      assertThat(html).contains(edits[index]);
      html = html.replace(edits[index], edits[index + 1]);
    }
    Path game = Pages.entry(folder.resolve("game"), html);
    return PLAYTESTER
        .play(game, Genre.SHOOTER, Set.of(Suite.MOBILE), folder.resolve("out"))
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
