package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Whether defending removes enemies that go on in the undefended twin. */
final class KillsCheck {
  private static final int LEAST_PASSERS = 4;
  private static final int LEAST_HITS = 8;
  private static final int POINT_BLANK = 100;

  /** The twin's lives are read once a second. */
  private static final int ARRIVAL = Ticks.SECOND + 2 * Runs.LOOK;

  private KillsCheck() {}

  static Finding judge(Game game) {
    Scouting twin = Scouting.of(game);
    Siege best = Siege.best(game);
    if (best.toll().isDeadly() && isHaunted(twin, best)) {
      int tick = twin.harm().orElseThrow().tick();
      return Finding.fail("Enemies disappear, but a life is lost just as if they had walked on.")
          .before(
              twin.recording().moment(tick - Ticks.SECOND),
              "play",
              "With no defence, an enemy is about to arrive")
          .after(
              best.recording().moment(tick),
              "play",
              "With a defence none is near, and a life is lost all the same");
    }
    if (best.toll().isDeadly()) {
      return shown(Finding.pass("With a defence, enemies disappear that go on without one."), best)
          .measured("kills", best.toll().kills().size());
    }
    List<Siege> sieges = Siege.all(game);
    Optional<Siege> real = sieges.stream().filter(siege -> wasRealAttempt(twin, siege)).findFirst();
    boolean anyEffect =
        sieges.stream()
            .anyMatch(
                siege ->
                    !siege.toll().kills().isEmpty()
                        || siege.toll().vanished().size() * 2
                            >= Math.max(1, siege.toll().enemies().size())
                        || (sparesLives(twin, siege) && !siege.toll().vanished().isEmpty()));
    if (real.isEmpty() || anyEffect) {
      return Finding.blocked("The tester's defence did too little to tell.")
          .shows(best.recording().moment(twin.end()), "play", "With the defence");
    }
    int tick = twin.harm().map(harm -> harm.tick() - Ticks.SECOND).orElse(twin.end());
    return Finding.fail(
            "%d enemies met the defence, and all went on as they do without it.",
            real.get().toll().enemies().size())
        .before(twin.recording().moment(tick), "play", "With no defence")
        .after(real.get().recording().moment(tick), "play", "The same moment, with a defence");
  }

  static Finding shown(Finding finding, Siege siege) {
    int tick = siege.toll().kills().get(0).last().tick();
    return finding
        .before(siege.recording().moment(tick), "play", "An enemy under attack")
        .after(siege.recording().moment(tick + 2 * Runs.LOOK), "play", "It is gone");
  }

  /**
   * Whether the first life goes when the twin's does, with nothing near where the twin's enemy
   * arrived.
   */
  private static boolean isHaunted(Scouting twin, Siege siege) {
    int harm = twin.harm().map(Moment::tick).orElse(0);
    List<Frame> lately =
        siege.frames().stream()
            .filter(frame -> frame.tick() <= harm && frame.tick() >= harm - ARRIVAL)
            .toList();
    List<Box> goals =
        twin.marchers().stream()
            .map(Track::last)
            .filter(last -> last.tick() < harm && last.tick() >= harm - ARRIVAL)
            .map(Track.Sighting::box)
            .toList();
    Set<Mark> fixed = Set.copyOf(twin.scenery().marks());
    Predicate<Mark> hostile = twin.enemies();
    boolean otherArrival =
        siege.toll().enemies().stream()
            .filter(enemy -> !siege.toll().vanished().contains(enemy))
            .anyMatch(
                enemy ->
                    enemy.last().tick() < harm
                        && enemy.last().tick() >= harm - ARRIVAL
                        && Field.length(enemy) > 2 * POINT_BLANK);
    return !otherArrival
        && !goals.isEmpty()
        && !lately.isEmpty()
        && Scouting.lives(lately.get(lately.size() - 1)) < Scouting.lives(lately.get(0))
        && lately.stream()
            .flatMap(frame -> frame.marks().stream())
            .filter(mark -> hostile.test(mark) && !fixed.contains(mark))
            .noneMatch(
                mark -> goals.stream().anyMatch(goal -> goal.distance(mark.box()) < POINT_BLANK));
  }

  private static boolean sparesLives(Scouting twin, Siege siege) {
    return Scouting.lives(siege.recording().at(twin.end()))
        > Scouting.lives(twin.recording().at(twin.end()));
  }

  private static boolean wasRealAttempt(Scouting twin, Siege siege) {
    List<Track> enemies = siege.toll().enemies();
    if (siege.tactic() instanceof Building building) {
      List<Box> towers =
          Stream.concat(Stream.of(building.spots().get(0)), towers(twin, siege)).toList();
      return enemies.stream()
              .filter(
                  track ->
                      track.sightings().stream()
                          .anyMatch(
                              at ->
                                  towers.stream()
                                      .anyMatch(tower -> at.box().distance(tower) < POINT_BLANK)))
              .count()
          >= LEAST_PASSERS;
    }
    Set<Mark.Look> looks = ((Firing) siege.tactic()).shots().map(Shots::looks).orElse(Set.of());
    Field shots =
        new Field(twin.area(), twin.scenery(), mark -> looks.contains(mark.look()))
            .follow(siege.recording().frames(twin.ready(), twin.end()));
    long seenOn =
        enemies.stream()
            .flatMap(track -> track.sightings().stream())
            .filter(
                at ->
                    siege.recording().at(at.tick()).marks().stream()
                        .anyMatch(
                            mark -> looks.contains(mark.look()) && mark.box().gap(at.box()) < 10))
            .count();
    return Math.max(seenOn, shots.all().stream().filter(shot -> endsIn(shot, enemies)).count())
        >= LEAST_HITS;
  }

  /** What stands on the field, and not in the twin's, as the first wave is called. */
  private static Stream<Box> towers(Scouting twin, Siege siege) {
    int tick = twin.ready() + Runs.LOOK;
    return Change.between(twin.recording().at(tick), siege.recording().at(tick)).come().stream()
        .filter(mark -> BuildTrial.isStructure(mark) && twin.area().holdsCentreOf(mark.box()))
        .filter(twin.enemies().negate())
        .map(Mark::box);
  }

  /** A fast shot is last seen short of the enemy that stops it. */
  private static boolean endsIn(Track shot, List<Track> enemies) {
    int tick = shot.last().tick();
    Box way = shot.last().box().union(shot.expectedAt(tick + Runs.LOOK / 2));
    return shot.ticks() > 0
        && enemies.stream()
            .flatMap(enemy -> enemy.sightings().stream())
            .anyMatch(at -> Math.abs(at.tick() - tick) <= Runs.LOOK / 2 && at.box().gap(way) < 0);
  }
}
