package dev.playoff.scoreboard.score;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.NA;
import static dev.playoff.core.verdict.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Playable;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreTest {
  private static final Contest SHOOTER = Contests.load("shooter", Path.of("."), "en");
  private static final Rubric V1 = SHOOTER.round("v1").rubric();
  private static final Rubric V2 = SHOOTER.round("v2").rubric();
  private static final Rubric V3 = SHOOTER.round("v3").rubric();

  @Test
  void flawlessEntryEarnsAllOfEveryBundledRound() {
    for (String contest : Contests.BUNDLED) {
      Contests.load(contest, Path.of("."), "en").rounds().stream()
          .map(round -> score(round.rubric(), Game.flawless().judged(round.rubric(), 1)))
          .forEach(score -> assertThat(whole(score)).as(contest).isEqualTo("1000+0"));
    }
  }

  @Test
  void playAndFilesSettleTheirItemsWithNoModel() {
    Score score = score(V1, Game.flawless());
    assertThat(whole(score)).isEqualTo("335+665");
    assertThat(item(score, "offline")).isEqualTo("50+0");
    assertThat(item(score(V1, Game.flawless().with(FAIL, "files.offline")), "offline"))
        .isEqualTo("0+0");
  }

  @Test
  void readingSettlesInFullWhatNeedsNoPlay() {
    Game game = Game.flawless().with(BLOCKED, "files.offline").review("offline", 1);
    assertThat(item(score(V1, game), "offline")).isEqualTo("50+0");
  }

  @Test
  void noFilesScoresNothingAndLeavesNothingOpen() {
    assertThat(whole(Score.of(V1, new Rulings(Evidence.NO_FILES), new Rulings(Evidence.NO_FILES))))
        .isEqualTo("0+0");
  }

  @Test
  void blockedOrUntriedCheckIsOpenAndCostsNoShare() {
    Score score = score(V1, Game.flawless().with(BLOCKED, "shooter.boss").untried("desktop.mouse"));
    assertThat(item(score, "boss")).isEqualTo("0+20");
    assertThat(item(score, "mouse")).isEqualTo("0+10");
    assertThat(score.merit()).isEqualTo(1000);
  }

  @Test
  void photoJudgeSettlesOnlyWhatIsBlockedAndRaisesNoAlarm() {
    assertThat(item(score(V1, bossUnseen().photo("shooter.boss", PASS, false)), "boss"))
        .isEqualTo("20+0");
    assertThat(item(score(V1, bossUnseen().photo("shooter.boss", FAIL, false)), "boss"))
        .isEqualTo("0+0");
    assertThat(item(score(V1, bossUnseen().photo("shooter.boss", PASS, true)), "boss"))
        .isEqualTo("0+20");
    assertThat(item(score(V1, bossUnseen().photo("shooter.boss", NA, false)), "boss"))
        .isEqualTo("0+20");
    Game failed = Game.flawless().with(FAIL, "shooter.boss").photo("shooter.boss", PASS, false);
    assertThat(item(score(V1, failed), "boss")).isEqualTo("0+0");
  }

  @Test
  void alarmLeavesItsPointsToAPersonAndNotToAReview() {
    Game game = bossUnseen().photo("shooter.boss", PASS, true).review("boss", 1);
    assertThat(item(score(V1, game), "boss")).isEqualTo("0+20");
    assertThat(item(score(V1, game.adjusted("shooter.boss", PASS, null)), "boss"))
        .isEqualTo("20+0");
    Game figures = Game.flawless().photo("figures", PASS, true).review("figures", 1);
    assertThat(item(score(V1, figures), "figures")).isEqualTo("0+5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"desktop.loads", "desktop.starts", "desktop.runs"})
  void onlyAPersonMakesAGameDeadWhereWeWereBlocked(String check) {
    Game game = Game.flawless().with(BLOCKED, check).photo(check, FAIL, false);
    assertThat(new Rulings(game.evidence()).dead()).isFalse();
    assertThat(new Rulings(game.evidence()).of(check).disputed()).isTrue();
    assertThat(area(score(V1, game), "run"))
        .isEqualTo(check.equals("desktop.loads") ? "70+30" : "93.3+6.7");
    assertThat(area(score(V1, game.adjusted(check, FAIL, null)), "run")).isEqualTo("0+0");
  }

  @ParameterizedTest
  @CsvSource({
    "defense, v1, balance, defense.enemies, 35, 15, 25",
    "defense, v2, touch-actions, mobile.starts, 42, 18, 30",
    "blocks, v2, touch-actions, mobile.starts, 35, 15, 25",
    "defense, v3, boss-cycle, defense.enemies, 35, 15, 25",
    "defense, v3, boss-distinct, defense.enemies, 42, 18, 30",
    "defense, v3, boss-beatable, defense.waves, 28, 12, 20",
    "defense, v3, boss-health, defense.boss, 17.5, 7.5, 12.5"
  })
  void featureWithNoCheckIsReadNotPlayedUntilAPersonPlaysIt(
      String contest, String round, String id, String way, String read, String rest, String half) {
    Rubric rubric = Contests.load(contest, Path.of("."), "en").round(round).rubric();
    Game game = Game.flawless().review(id, 1);
    assertThat(item(score(rubric, game), id)).isEqualTo(read + "+" + rest);
    assertThat(item(score(rubric, game.with(FAIL, way)), id)).isEqualTo(read + "+0");
    assertThat(item(score(rubric, game.with(PASS, way).played(id, 0.5)), id))
        .isEqualTo(half + "+0");
  }

  @Test
  void absentFeatureCostsOnlyWhereThePromptAskedForIt() {
    Game noPause = Game.flawless().with(NA, "desktop.pause");
    assertThat(item(score(V1, noPause), "endurance")).isEqualTo("5+0");
    Rubric blocks = Contests.load("blocks", Path.of("."), "en").round("v1").rubric();
    assertThat(item(score(blocks, noPause), "pause")).isEqualTo("0+0");
  }

  @Test
  void gameWithNoEnemiesEarnsNothingByPlayForItsBoss() {
    Game game =
        Game.flawless().with(FAIL, "shooter.enemies").hiddenBy("shooter.enemies", "shooter.boss");
    assertThat(item(score(V1, game), "boss")).isEqualTo("0+0");
    assertThat(item(score(V1, game.review("boss", 1)), "boss")).isEqualTo("14+0");
  }

  @Test
  void whatReadingCannotEarnStaysOpenIfOurBotDidNotGetThere() {
    assertThat(item(score(V1, bossUnseen().review("boss", 1)), "boss")).isEqualTo("14+6");
    assertThat(item(score(V1, bossUnseen().review("boss", 0)), "boss")).isEqualTo("0+0");
  }

  @Test
  void deadGameLosesItsRunAreaButKeepsItsRawPointsAndItsCode() {
    Score score = score(V1, Game.dead().untried("shooter.boss").judged(V1, 1));
    assertThat(area(score, "run")).isEqualTo("0+0");
    assertThat(find(score, "loads").raw()).hasToString("30");
    assertThat(item(score, "boss")).isEqualTo("14+0");
    assertThat(area(score, "feel")).isEqualTo("105+0");
    assertThat(area(score, "concise")).isEqualTo("200+0");
  }

  @Test
  void gameDeadSinceRoundOneEarnsNothingForKept() {
    Score score = score(V2, Game.dead().judged(V2, 1), Game.dead());
    assertThat(area(score, "kept")).isEqualTo("0+0");
    assertThat(area(score, "touch")).isEqualTo("0+0");
  }

  @Test
  void controlThatFailsAfterOneWayInLosesPartOfItsItem() {
    assertThat(item(score(V1, Game.flawless().partly("desktop.keys", 2, 3)), "keys"))
        .isEqualTo("10+0");
    assertThat(item(score(V1, Game.flawless().partly("desktop.keys", 0, 3)), "keys"))
        .isEqualTo("0+0");
  }

  @Test
  void onePressThatInsertsAndStartsGetsAtMost18OfTheGate() {
    assertThat(item(score(V3, Game.flawless().partly("arcade.gate", 5, 6)), "gate"))
        .isEqualTo("18+0");
  }

  @Test
  void reviewNeitherChargesNorForgivesWhatPlaySettled() {
    Game game = Game.flawless().with(FAIL, "shooter.shield");
    assertThat(item(score(V1, game), "drops")).isEqualTo("16.7+0");
    assertThat(item(score(V1, game.review("drops", 0.2)), "drops")).isEqualTo("16.7+0");
  }

  @Test
  void keptChargesOnlyRegressions() {
    Game noMouse = Game.flawless().with(FAIL, "desktop.mouse");
    assertThat(item(score(V2, noMouse, Game.flawless()), "kept-controls")).isEqualTo("15+0");
    assertThat(item(score(V2, noMouse, noMouse), "kept-controls")).isEqualTo("30+0");
    Game unknown = Game.flawless().with(BLOCKED, "desktop.mouse");
    assertThat(item(score(V2, noMouse, unknown), "kept-controls")).isEqualTo("15+15");
    assertThat(item(score(V2, unknown, noMouse), "kept-controls")).isEqualTo("30+0");
  }

  @Test
  void afterAnEmptyRoundKeptGivesOnlyWhatWorksNow() {
    assertThat(item(score(V2, Game.flawless().with(FAIL, "desktop.mouse")), "kept-controls"))
        .isEqualTo("15+0");
  }

  @Test
  void afterADeadRoundKeptGivesOnlyWhatWorksNow() {
    Game noMouse = Game.flawless().with(FAIL, "desktop.mouse");
    assertThat(item(score(V2, noMouse, Game.dead()), "kept-controls")).isEqualTo("15+0");
    assertThat(area(score(V2, Game.flawless(), Game.dead()), "kept")).isEqualTo("100+0");
  }

  @Test
  void reviewsAreAveraged() {
    assertThat(item(score(V1, Game.flawless().review("state", 1).review("state", 0.5)), "state"))
        .isEqualTo("30+0");
  }

  @Test
  void copiedArtworkCosts10To30OfFeelOnEvidenceOnly() {
    Review.Finding sprite =
        new Review.Finding("galaga.png", "game.js", 3, "Another game's sprite.");
    assertThat(area(score(V1, Game.flawless().judged(V1, 1).review("own-artwork", 0)), "feel"))
        .isEqualTo("150+0");
    assertThat(
            area(score(V1, Game.flawless().judged(V1, 1).review("own-artwork", 0, sprite)), "feel"))
        .isEqualTo("120+0");
    assertThat(
            area(
                score(V1, Game.flawless().judged(V1, 1).review("own-artwork", 0.999, sprite)),
                "feel"))
        .isEqualTo("140+0");
    assertThat(area(score(V1, Game.flawless().review("own-artwork", 0, sprite)), "feel"))
        .isEqualTo("0+120");
  }

  @Test
  void allThatDerivesFromAnOverruledVerdictFollows() {
    Game game = Game.dead().adjusted("desktop.starts", PASS, null);
    Rulings rulings = new Rulings(game.evidence());
    assertThat(rulings.playable(Genre.SHOOTER)).isEqualTo(Playable.UNKNOWN);
    assertThat(rulings.of("desktop.starts").measured().verdict()).isEqualTo(FAIL);
    assertThat(item(score(V1, game), "loads")).isEqualTo("30+0");
    assertThat(item(score(V1, game), "boss")).isEqualTo("0+20");
    assertThat(area(score(V1, Game.flawless().adjusted("desktop.runs", FAIL, null)), "run"))
        .isEqualTo("0+0");
  }

  @Test
  void latestAdjustmentSettlesAnItemUntilItIsWithdrawn() {
    Game game = bossUnseen().adjusted("boss", null, 5.0).adjusted("boss", null, 12.5);
    assertThat(item(score(V1, game), "boss")).isEqualTo("12.5+0");
    assertThat(item(score(V1, game.adjusted("boss", null, null)), "boss")).isEqualTo("0+20");
  }

  private static Game bossUnseen() {
    return Game.flawless().with(BLOCKED, "shooter.boss");
  }

  private static Score score(Rubric rubric, Game game) {
    return Score.of(rubric, new Rulings(game.evidence()), new Rulings(Evidence.NO_FILES));
  }

  private static Score score(Rubric rubric, Game game, Game previous) {
    return Score.of(rubric, new Rulings(game.evidence()), new Rulings(previous.evidence()));
  }

  /** Like the two below: the points earned, a plus sign, and the points open. */
  private static String whole(Score score) {
    return score.total() + "+" + score.open();
  }

  private static String area(Score score, String id) {
    Score.OfArea area =
        score.areas().stream()
            .filter(each -> each.area().id().equals(id))
            .findFirst()
            .orElseThrow();
    return area.earned() + "+" + area.open();
  }

  private static String item(Score score, String id) {
    return find(score, id).earned() + "+" + find(score, id).open();
  }

  private static Score.OfItem find(Score score, String id) {
    return score.items().stream()
        .filter(each -> each.item().id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
