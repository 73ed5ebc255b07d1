package dev.playoff.testrunner.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.browser.Driver;
import dev.playoff.testrunner.browser.EntryFiles;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.MixedBot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartAndKeysTest {
  private static final Driver DRIVER = new Driver();

  @TempDir Path folder;

  @AfterAll
  static void close() {
    DRIVER.close();
  }

  private Verdict judge(Function<Game, Finding> check, String html) throws IOException {
    EntryFiles files = EntryFiles.at(Pages.entry(folder, html)).orElseThrow();
    try (Stage stage = new Stage(DRIVER, files, "", 0)) {
      return check.apply(new Game(stage, files, Genre.ANY, MixedBot::new)).verdict();
    }
  }

  @Test
  void gameThatGoesBlankAfterItsTitleHasNotStarted() throws IOException {
    String html =
        "<h1>Press Enter to start</h1><script>onkeydown = () => document.body.replaceChildren()</script>";

    assertThat(judge(StartChecks::starts, html)).isEqualTo(Verdict.FAIL);
  }

  @Test
  void keysThatTheMouseOverwritesOnceItHasMovedFail() throws IOException {
    String mouse =
        """
        <script>
        let pointer;
        onmousemove = (event) => (pointer = event.offsetX - 20);
        setInterval(() => (x += ((pointer ?? x) - x) / 10), 16);
        </script>
        """;

    assertThat(judge(KeysCheck::judge, Pages.game() + mouse)).isEqualTo(Verdict.FAIL);
  }
}
