package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Whether defending removes enemies that go on in the undefended twin. */
final class KillsCheck {
  private static final int LEAST_PASSERS = 4;
  private static final int LEAST_HITS = 8;
  private static final int POINT_BLANK = 100;

  private KillsCheck() {}

  static Finding judge(Game game) {
    Scouting twin = Scouting.of(game);
    Siege best = Siege.best(game);
    if (best.toll().isDeadly()) {
      return shown(Finding.pass("With a defence, enemies disappear that go on without one."), best)
          .measured("kills", best.toll().kills().size());
    }
    List<Siege> sieges = Siege.all(game);
    Optional<Siege> real = sieges.stream().filter(siege -> wasRealAttempt(siege)).findFirst();
    boolean anyEffect =
        sieges.stream()
            .anyMatch(
                siege ->
                    !siege.toll().kills().isEmpty()
                        || siege.toll().vanished().size() * 2
                            >= Math.max(1, siege.toll().enemies().size())
                        || sparesLives(twin, siege));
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

  private static boolean sparesLives(Scouting twin, Siege siege) {
    return Scouting.lives(siege.recording().at(twin.end()))
        > Scouting.lives(twin.recording().at(twin.end()));
  }

  private static boolean wasRealAttempt(Siege siege) {
    List<Track> enemies = siege.toll().enemies();
    if (siege.tactic() instanceof Building building) {
      Box tower = building.spots().get(0);
      return enemies.stream()
              .filter(
                  track ->
                      track.sightings().stream()
                          .anyMatch(at -> at.box().distance(tower) < POINT_BLANK))
              .count()
          >= LEAST_PASSERS;
    }
    Set<Mark.Look> shots = ((Firing) siege.tactic()).shots().map(Shots::looks).orElse(Set.of());
    return enemies.stream()
            .flatMap(track -> track.sightings().stream())
            .filter(
                at ->
                    siege.recording().at(at.tick()).marks().stream()
                        .anyMatch(
                            mark -> shots.contains(mark.look()) && mark.box().gap(at.box()) < 10))
            .count()
        >= LEAST_HITS;
  }
}
