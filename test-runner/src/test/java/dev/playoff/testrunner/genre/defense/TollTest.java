package dev.playoff.testrunner.genre.defense;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TollTest {
  private static final Box AREA = new Box(0, 0, 800, 400);
  private static final int CROSSING = 700;

  /** Five enemies cross the field, a second apart. Each shows while its age allows. */
  private static List<Frame> wave(double speed, IntPredicate shows) {
    return IntStream.rangeClosed(1, 100)
        .map(look -> look * Runs.LOOK)
        .mapToObj(
            tick ->
                new Frame(
                    tick,
                    IntStream.range(1, 6)
                        .map(enemy -> tick - enemy * Ticks.SECOND)
                        .filter(age -> age >= 0 && age * speed < CROSSING && shows.test(age))
                        .mapToObj(
                            age ->
                                new Mark(
                                    Mark.Kind.SHAPE,
                                    new Box(20 + (int) (age * speed), 200, 24, 24),
                                    7,
                                    0xff0000,
                                    100,
                                    0,
                                    0,
                                    0,
                                    ""))
                        .toList(),
                    1))
        .toList();
  }

  private static Toll against(List<Frame> defended) {
    List<Frame> frames = wave(1.5, age -> true);
    Frame scenery = frames.get(0);
    List<Track> marchers = new Field(AREA, scenery, mark -> true).follow(frames).marchers();
    return Toll.of(
        new Scouting(
            AREA, new Recording(1), scenery, 0, Action.NONE, frames, marchers, Optional.empty()),
        defended);
  }

  @Test
  void enemiesThatGoHalfWayAreKills() {
    assertThat(against(wave(1.5, age -> age < 200)).kills()).hasSize(5);
  }

  @Test
  void enemiesThatArriveAreNoKillsAtAnyPace() {
    for (double speed : List.of(0.8, 1.5, 2.5)) {
      assertThat(against(wave(speed, age -> true)).kills()).isEmpty();
    }
  }

  @Test
  void enemiesThatComeToTheSameGoalByAShorterWayAreNoKills() {
    assertThat(against(wave(1.5, age -> age > 250)).kills()).isEmpty();
  }

  @Test
  void enemiesThatFlashOutOfSightAreNoKills() {
    assertThat(against(wave(1.5, age -> age < 200 || age > 236)).kills()).isEmpty();
  }
}
