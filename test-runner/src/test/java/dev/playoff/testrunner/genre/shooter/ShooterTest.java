package dev.playoff.testrunner.genre.shooter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import com.google.common.io.Resources;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.browser.Driver;
import dev.playoff.testrunner.browser.EntryFiles;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.check.Evaluator;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.scenario.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays one shooter in a real browser, as it is written and with one rule broken at a time. */
class ShooterTest {
  private static final Driver DRIVER = new Driver();

  @TempDir private Path folder;

  @AfterAll
  static void closeDriver() {
    DRIVER.close();
  }

  @Test
  void workingGamePassesEveryRuleAndLosesItsBoss() throws IOException {
    play(
        "",
        game -> {
          Map<String, Finding> findings = Evaluator.evaluate(Shooter.rules(), game);
          assertThat(findings)
              .hasSize(14)
              .allSatisfy(
                  (id, finding) -> assertThat(finding.verdict()).as(id).isEqualTo(Verdict.PASS));
          assertThat(
                  findings.values().stream()
                      .flatMap(finding -> finding.exhibits().stream())
                      .map(Finding.Exhibit::scene))
              .contains("item", "warning", "boss");
          assertThat(ShooterClimb.bossBeaten(game)).isPresent();
        });
  }

  @ParameterizedTest(name = "{0} fails {1}")
  @CsvSource({
    "RULES.lives = 3, shooter.contact",
    "RULES.rows = false, shooter.rows",
    "RULES.warning = 0, shooter.meteor-warning",
    "RULES.shield = false, shooter.shield",
    "RULES.bounty = 0, shooter.score",
    "RULES.bossAt = () => Math.random() < 1 / 3 ? 500 : Infinity, shooter.boss",
    "strike = () => {}, shooter.kills",
  })
  void brokenRuleIsCaught(String defect, String check) throws IOException {
    play(defect, game -> assertThat(verdict(game, check)).isEqualTo(Verdict.FAIL));
  }

  @ParameterizedTest(name = "{1} is not fooled by {0}")
  @CsvSource({
    "RULES.distance = 0; RULES.roll = 0.04, shooter.score",
    "RULES.touch = false, shooter.contact",
    "RULES.pickup = false; RULES.low = 50, shooter.items",
  })
  void lookalikeDoesNotPass(String defect, String check) throws IOException {
    play(defect, game -> assertThat(verdict(game, check)).isNotEqualTo(Verdict.PASS));
  }

  @Test
  void shooterThatCannotFireIsStillAShooter() throws IOException {
    play("RULES.gun = false", game -> assertThat(Shooter.fits(game)).isTrue());
  }

  @Test
  void loadedDiceDecideARareRollAndLeaveFrequentOnesFair() throws IOException {
    String rolls =
        """
    const many = Array.from({ length: 1000 }, () => Math.random()).filter((roll) => roll < 0.5).length;
    const once = Math.random();
    alert((once < 0.01 ? "low" : once >= 0.99 ? "high" : "fair") + (Math.abs(many - 500) < 60 ? "" : " and skewed"));
    """;
    play(
        rolls,
        game ->
            assertThat(Dice.values())
                .allSatisfy(
                    dice ->
                        assertThat(
                                game.stage()
                                    .play(dice.seed(2))
                                    .run(1)
                                    .recording()
                                    .notices(Notice.Kind.DIALOG))
                            .extracting(Notice::text)
                            .containsExactly(Ascii.toLowerCase(dice.name()))));
  }

  @Test
  void eachSeedOpensTheGameAtAnotherTime() throws IOException {
    play(
        "alert(Date.now() % 997)",
        game ->
            assertThat(
                    IntStream.rangeClosed(1, 3)
                        .mapToObj(
                            seed ->
                                game.stage()
                                    .play(seed)
                                    .run(1)
                                    .recording()
                                    .notices(Notice.Kind.DIALOG)
                                    .get(0)
                                    .text()))
                .doesNotHaveDuplicates());
  }

  private static Verdict verdict(Game game, String check) {
    return Shooter.rules().stream()
        .filter(one -> one.id().equals(check))
        .findFirst()
        .orElseThrow()
        .judge()
        .apply(game)
        .verdict();
  }

  private void play(String statements, Consumer<Game> test) throws IOException {
    String html =
        Resources.toString(Resources.getResource(ShooterTest.class, "dragon.html"), UTF_8);
    EntryFiles files =
        EntryFiles.at(Pages.entry(folder, html.replace("/* rules */", statements))).orElseThrow();
    try (Stage stage = new Stage(DRIVER, files, "", 0)) {
      test.accept(new Game(stage, files, Genre.SHOOTER, ShooterBot::new));
    }
  }
}
