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
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.scenario.MixedBot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Defects that look in part like the working feature, and the other way round. */
class DisguisedDefectsTest {
  private static final Driver DRIVER = new Driver();

  @TempDir Path folder;

  @AfterAll
  static void close() {
    DRIVER.close();
  }

  private Verdict judge(Function<Game, Finding> check, String html) throws IOException {
    return judge(check, Genre.ANY, html);
  }

  private Verdict judge(Function<Game, Finding> check, Genre genre, String html)
      throws IOException {
    EntryFiles files = EntryFiles.at(Pages.entry(folder, html)).orElseThrow();
    try (Stage stage = new Stage(DRIVER, files, "", 0)) {
      return check.apply(new Game(stage, files, genre, MixedBot::new)).verdict();
    }
  }

  @Test
  void gameThatGoesBlankAfterItsTitleHasNotStarted() throws IOException {
    String html =
        "<h1>Press Enter to start</h1><script>onkeydown = () => document.body.replaceChildren()</script>";

    assertThat(judge(StartCheck::starts, html)).isEqualTo(Verdict.FAIL);
  }

  @Test
  void placeholderWithNoScriptHasNotStarted() throws IOException {
    assertThat(judge(StartCheck::starts, "<h1>Coming soon</h1>")).isEqualTo(Verdict.FAIL);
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

  @Test
  void linkToAnotherSiteIsNeitherAButtonNorARequest() throws IOException {
    String html =
        Pages.game()
            + "<a href='https://author.invalid/' style='position: absolute; inset: 0'>Start</a>";

    Verdict verdict =
        judge(
            game -> {
              StartCheck.starts(game);
              return PageChecks.offline(game);
            },
            html);

    assertThat(verdict).isEqualTo(Verdict.PASS);
  }

  @Test
  void keyThatTheTitleNamesForNoPurposeIsTried() throws IOException {
    String html =
        Pages.game().replace("\"Enter\" &&", "\"KeyJ\" &&").replace("Press Enter to start", "Start")
            + "<p>Use the (J) key";

    assertThat(judge(StartCheck::starts, html)).isEqualTo(Verdict.PASS);
  }

  @Test
  void gameOfTurnsThatAnimatesEachMoveIsNotDead() throws IOException {
    String html =
        """
        <p>Score: 0</p><div style="position: absolute; left: 300px; top: 300px; padding: 30px; background: red"></div>
        <script>
        const tile = document.querySelector("div").style;
        onkeydown = ({ code }) => {
          const step = { ArrowLeft: -20, ArrowRight: 20 }[code] ?? 0;
          const slide = setInterval(() => (tile.left = parseInt(tile.left) + step + "px"), 16);
          setTimeout(() => clearInterval(slide), 70);
        };
        </script>
        """;

    assertThat(judge(RunsCheck::judge, html)).isNotEqualTo(Verdict.FAIL);
  }

  @Test
  void tiltWhileAKeyIsHeldIsNotSteering() throws IOException {
    String html =
        Pages.game()
            .replace(
                "pen.fillRect(x, 380, 40, 12);",
                """
                pen.translate(200, 380);
                pen.rotate(0.4 * (held.has("ArrowRight") - held.has("ArrowLeft")));
                pen.fillRect(-20, -6, 40, 12);
                pen.resetTransform();
                """);

    assertThat(judge(KeysCheck::judge, html)).isNotEqualTo(Verdict.PASS);
  }

  @ParameterizedTest
  @CsvSource({"← → to move, FAIL", "← → to move the map, NA"})
  void defenderThatIsPinnedToAWallFailsIfTheHelpSaysItMoves(String help, Verdict verdict)
      throws IOException {
    String html = Pages.game().replace("Math.min(360,", "Math.min(0,") + "<p>" + help;

    assertThat(judge(KeysCheck::judge, Genre.DEFENSE, html)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({"'Distance ', FAIL", "'', PASS"})
  void shootersDistanceIsNotItsScore(String label, Verdict verdict) throws IOException {
    String html = Pages.game().replace("Score: ", label);

    assertThat(judge(NumbersCheck::judge, Genre.SHOOTER, html)).isEqualTo(verdict);
  }

  @Test
  void blinkingShipThatStopsBesideTheMouseFails() throws IOException {
    String html =
        Pages.game()
                .replace("pen.fillRect(x,", "if (ball % 24 > 5 || ball % 48 < 24) pen.fillRect(x,")
            + "<script>onmousemove = (event) => (x = event.offsetX * 0.6 - 20)</script>";

    assertThat(judge(MouseCheck::judge, Genre.SHOOTER, html)).isEqualTo(Verdict.FAIL);
  }

  @ParameterizedTest
  @CsvSource({"true, FAIL", "!paused, PASS"})
  void keysMustNotSteerInAPause(String steers, Verdict verdict) throws IOException {
    String html =
        Pages.game()
                .replace("let state", "let paused; let state")
                .replace("x = Math.max", "if (" + steers + ") x = Math.max")
                .replace("score++;", "if (paused) write('Paused', 150, 200); else score++;")
                .replace("++ball", "(ball += paused ? 0 : 0.5)")
            + "<script>onkeyup = ({ code }) => { paused ^= code === 'KeyP' }</script>";

    assertThat(judge(PauseCheck::judge, html)).isEqualTo(verdict);
  }

  @Test
  void redrawingOnAKeyIsNotResuming() throws IOException {
    String pause =
        """
        <p hidden>Paused</p><script>
        const request = requestAnimationFrame;
        const sign = document.querySelector("p");
        addEventListener("keydown", ({ code }) => {
          if (code === "KeyP") {
            sign.hidden = !sign.hidden;
            requestAnimationFrame = () => {};
          } else if (requestAnimationFrame !== request) frame();
        });
        </script>
        """;

    assertThat(judge(PauseCheck::judge, Pages.game().replace("> 380", "> 900") + pause))
        .isEqualTo(Verdict.FAIL);
  }

  @Test
  void recordedSoundCountsOnlyIfItLoads() throws IOException {
    String silence = "UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACAgICA";
    String play = "new Audio('data:audio/wav;base64,%s').play();";
    Function<Game, Finding> afterAMatch =
        game -> {
          Match.of(game);
          return PageChecks.sound(game);
        };

    assertThat(judge(afterAMatch, Pages.game("on Space", play.formatted(silence))))
        .isEqualTo(Verdict.PASS);
    assertThat(judge(afterAMatch, Pages.game("on Space", play.formatted("AAAA"))))
        .isEqualTo(Verdict.FAIL);
  }

  @Test
  void passingMessageIsNotTheEnd() throws IOException {
    String html =
        Pages.game("at the end", "[state, ball] = ['play', 0]; window.toast = score + 50;")
            .replace("score++;", "if (score++ < window.toast) write('You died', 150, 200);");

    assertThat(judge(GameOverCheck::judge, html)).isNotEqualTo(Verdict.PASS);
  }

  @Test
  void titlePanelThatStaysOverThePlayObstructsIt() throws IOException {
    String html =
        Pages.game().replace("fillRect(50, ball", "fillRect(190, ball").replace("> 380", "> 900")
            + "<div style='position: absolute; inset: 140px auto auto 110px; width: 200px; height: 140px; background: #000d'></div>";

    Verdict verdict =
        judge(
            game -> {
              KeysCheck.judge(game);
              return UnobstructedCheck.judge(game);
            },
            html);

    assertThat(verdict).isEqualTo(Verdict.FAIL);
  }
}
