package dev.playoff.testrunner.discovery;

import static dev.playoff.testrunner.perception.Screens.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.discovery.Push.Outcome;
import dev.playoff.testrunner.perception.Screens;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.twins.Twins;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** In each pair of twins, Left is held from tick 0 to 24, and Right from 60 to 84. */
class SwerveTest {
  private static int steered(int tick) {
    return -4 * Math.min(tick, 24) + 4 * Math.max(0, Math.min(tick - 60, 24));
  }

  private static Swerve swerve(IntFunction<Stream<Mark>> idle, IntFunction<Stream<Mark>> active) {
    return Swerve.of(new Twins(recording(idle), recording(active), 0, 120), -1);
  }

  private static Recording recording(IntFunction<Stream<Mark>> scene) {
    Recording recording = new Recording(1);
    for (int tick = 0; tick <= 120; tick += 12) {
      recording.add(Screens.frame(tick, scene.apply(tick).toArray(Mark[]::new)));
    }
    recording.reach(120);
    return recording;
  }

  /** A ship with a stream of shots, each of which keeps the place that it was fired from. */
  private static IntFunction<Stream<Mark>> ship(IntUnaryOperator offset) {
    return tick ->
        Stream.concat(
            Stream.of(block(1, 400 + offset.applyAsInt(tick), 550, 30)),
            IntStream.range(1, 9)
                .mapToObj(
                    age ->
                        block(
                            2,
                            410 + offset.applyAsInt(Math.max(0, tick - 12 * age)),
                            550 - 60 * age,
                            10)));
  }

  @Test
  void shipThatGoesAndStaysHasMoved() {
    Swerve swerve = swerve(ship(tick -> 0), ship(SwerveTest::steered));

    assertThat(List.of(swerve.first().outcome(), swerve.second().outcome()))
        .containsOnly(Outcome.MOVED);
    assertThat(swerve.player().orElseThrow().body().colour()).isEqualTo(1);
  }

  @Test
  void swappedKeysAreOpposite() {
    assertThat(swerve(ship(tick -> 0), ship(tick -> -steered(tick))).first().outcome())
        .isEqualTo(Outcome.OPPOSITE);
  }

  @Test
  void shipThatSpringsBackIsNotMistakenForItsShots() {
    assertThat(swerve(ship(tick -> 0), ship(tick -> tick <= 24 ? -3 * tick : 0)).first().outcome())
        .isEqualTo(Outcome.SPRANG_BACK);
  }

  @Test
  void shipThatDriftsByItselfIsNotSteered() {
    assertThat(swerve(ship(tick -> -tick), ship(tick -> -tick)).first().outcome())
        .isEqualTo(Outcome.NOTHING);
  }

  @Test
  void pieceInAGridIsNotMistakenForTheEmptyCells() {
    Function<IntUnaryOperator, IntFunction<Stream<Mark>>> grid =
        offset ->
            tick ->
                IntStream.range(0, 200)
                    .mapToObj(
                        cell ->
                            block(
                                cell == 15 + offset.applyAsInt(tick) / 40 ? 1 : 0,
                                cell % 10 * 30,
                                cell / 10 * 30,
                                28));

    assertThat(swerve(grid.apply(tick -> 0), grid.apply(SwerveTest::steered)).first().outcome())
        .isEqualTo(Outcome.MOVED);
  }

  @Test
  void spriteThatShowsAnotherPictureOnceSteeredIsFollowed() {
    BiFunction<Integer, Integer, Stream<Mark>> sprite =
        (picture, x) ->
            Stream.of(
                new Mark(Mark.Kind.IMAGE, new Box(x, 500, 32, 32), 7, picture, 100, 0, 0, 0, ""));

    Swerve swerve =
        swerve(
            tick -> sprite.apply(0, 400), tick -> sprite.apply(1 + tick / 61, 400 + steered(tick)));

    assertThat(List.of(swerve.first().outcome(), swerve.second().outcome()))
        .containsOnly(Outcome.MOVED);
  }

  @Test
  void sceneryThatSlidesTheOtherWayIsAPlayerWhomTheViewFollows() {
    Function<IntUnaryOperator, IntFunction<Stream<Mark>>> world =
        offset ->
            tick ->
                IntStream.range(0, 6)
                    .mapToObj(tree -> block(3, 130 * tree - offset.applyAsInt(tick), 300, 40));

    assertThat(swerve(world.apply(tick -> 0), world.apply(SwerveTest::steered)).first().outcome())
        .isEqualTo(Outcome.MOVED);
  }
}
