package dev.playoff.testrunner.perception;

import static dev.playoff.testrunner.perception.Screens.centred;
import static dev.playoff.testrunner.perception.Screens.frame;
import static dev.playoff.testrunner.perception.Screens.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FigureTest {
  /** Eight seconds, with a look every 12 ticks. */
  private static List<Frame> watch(IntFunction<Frame> atTick) {
    return IntStream.range(0, 40).mapToObj(look -> atTick.apply(look * 12)).toList();
  }

  @Test
  void creditsAreKnownAgainBesideCoinsAndPrices() {
    Figure credits =
        Figure.labelled(frame(0, text("Coins 7 Credit 1", 10, 10, 16)), Words.CREDITS).get(0);

    Frame later = frame(9, text("Coins 12 Credits 3", 10, 10, 16), centred("1 credit", 400, 16));

    assertThat(credits.in(later)).contains(3.0);
    assertThat(credits.in(frame(9, centred("1 credit", 400, 16)))).isEmpty();
  }

  @Test
  void countdownIsFollowedBelowZeroAmongOtherNumbers() {
    Optional<Countdown> countdown =
        Countdown.in(
            watch(
                tick ->
                    frame(tick, text("4", 10, 10, 16), centred("" + (3 - tick / 60), 300, 60))));

    assertThat(countdown).map(Countdown::from).contains(3.0);
    assertThat(countdown).map(Countdown::last).contains(-4.0);
    assertThat(countdown.flatMap(Countdown::pace)).contains(60.0);
  }

  @Test
  void countdownIsNeitherTheCreditsThatAreAskedForNorAnEnemysHitPoints() {
    List<Frame> screen =
        watch(
            tick -> frame(tick, centred("投币继续", 260, 30), centred("" + (9 - tick / 60), 300, 80)));
    List<Figure> before = Figure.all(frame(0, centred("3", 330, 14)));

    assertThat(Countdown.in(screen, before)).map(Countdown::from).contains(9.0);
    assertThat(Countdown.in(screen, Figure.all(screen))).isEmpty();
  }

  @Test
  void hitPointsThatComeDownWithAnEnemyDoNotStand() {
    List<Frame> play =
        watch(tick -> frame(tick, text("2", 10, 10, 16), centred("3", 100 + tick / 12, 16)));

    assertThat(Figure.all(play.get(0)))
        .filteredOn(figure -> figure.standsIn(play))
        .extracting(Figure::value)
        .containsExactly(2.0);
  }

  @Test
  void numberThatStandsRisesOrIsResetIsNoCountdown() {
    assertThat(
            Countdown.in(
                watch(
                    tick ->
                        frame(
                            tick,
                            centred("10", 100, 60),
                            centred("" + tick / 60, 300, 60),
                            centred(tick < 99 ? "40" : "0", 500, 60)))))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"STAGE %d", "Level: %d", "스테이지 %d", "第%d关", "%d面", "Lv.%d"})
  void stageRisesInTheHudAndNotOnABanner(String label) {
    IntFunction<List<Frame>> hudRisesAt =
        rise ->
            watch(
                tick ->
                    frame(
                        tick,
                        text(label.formatted(tick < rise ? 1 : 2), 10, 10, 16),
                        centred(tick >= 420 ? label.formatted(2) : "", 300, 40)));
    StageNumber stage = StageNumber.find(hudRisesAt.apply(999)).orElseThrow();

    assertThat(stage.rise(hudRisesAt.apply(999))).isEmpty();
    assertThat(stage.rise(hudRisesAt.apply(420))).map(Frame::tick).contains(420);
  }

  @Test
  void bannerOrWeaponLevelIsNoStage() {
    assertThat(
            StageNumber.find(
                watch(
                    tick ->
                        frame(
                            tick,
                            text("Weapon Level: 1", 10, 10, 16),
                            text("파워 Lv.1", 10, 40, 16),
                            text("POWER: Lv.1", 10, 70, 16),
                            text("다음 스테이지: 10", 10, 100, 16),
                            text("ステージクリアまで", 10, 200, 16),
                            text("10", 10, 220, 16),
                            centred(tick < 150 ? "STAGE 1" : "", 300, 40)))))
        .isEmpty();
  }

  @Test
  void proseNamesNoKey() {
    String readme =
        "A short pause follows each boss.\nIt pauses until you return.\n- `P`: pause, in the center";

    assertThat(NamedKeys.marked(readme, Words.PAUSE)).containsExactly(Key.of('P'));
  }

  @Test
  void coinKeyIsReadFromATableInTheReadme() {
    String readme = "| Start | Enter |\n| 동전 넣기 (크레딧 +1) | `t` | 버튼 |\n| Insert a coin | 5 |";

    assertThat(NamedKeys.inTables(readme, Words.CREDIT)).containsExactly(Key.of('T'), Key.of('5'));
  }
}
