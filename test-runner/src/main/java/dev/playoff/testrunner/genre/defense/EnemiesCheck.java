package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.Comparator;
import java.util.List;

/** Whether enemies appear and advance. */
final class EnemiesCheck {
  private EnemiesCheck() {}

  static Finding judge(Game game) {
    Idling idling = Idling.of(game);
    if (idling.wasKilled()) {
      return Finding.hiddenBy(Desktop.RUNS);
    }
    Scouting twin = Scouting.of(game);
    Recording run = twin.recording();
    List<Track> marchers = twin.marchers();
    // Clouds drift too. An enemy is what does harm, or what can be killed.
    if (!marchers.isEmpty() && (twin.harm().isPresent() || Siege.best(game).toll().isDeadly())) {
      return advancing(run, marchers, "Enemies appear and advance.");
    }
    Siege siege = Siege.best(game);
    List<Track> late =
        new Field(twin.area(), twin.scenery(), mark -> true).follow(siege.frames()).marchers();
    Moment last = run.moment(twin.end());
    if (marchers.isEmpty() && !late.isEmpty() && siege.waves().rise().isPresent()) {
      return advancing(
          siege.recording(), late, "Enemies appear and advance, once there is a defence.");
    }
    boolean unseen = twin.isBlurred() || !run.notices(Notice.Kind.UNSEEN).isEmpty();
    if (!marchers.isEmpty()
        || !late.isEmpty()
        || twin.harm().isPresent()
        || unseen
        || Motion.in(run.framesFrom(twin.end() - 5 * Ticks.SECOND)) == Motion.CLEAR) {
      return Finding.blocked("Nothing that moves could be made out as an enemy.")
          .shows(last, "play", "With no defence");
    }
    if (idling.isFrozen()) {
      return Finding.hiddenBy(Desktop.RUNS);
    }
    boolean waits =
        twin.call().ticks() == 0
            && Signs.linesIn(twin.frames()).stream()
                .anyMatch(
                    line ->
                        line.control() && !line.says(Words.PAUSE) && !line.says(Words.SIDE_DOOR))
            && !siege.waves().areNumbered();
    return (waits || (twin.call().ticks() == 0 && mayAwaitATower(game, siege))
            ? Finding.blocked("No enemy came, and the tester found no way to call one.")
            : Finding.fail(
                "No enemy advances in %s%s.",
                Ticks.inWords(twin.end() - twin.ready()),
                twin.call().ticks() == 0 ? "" : " after you " + twin.call().words()))
        .shows(last, "play", "Still no enemy on its way");
  }

  /** Some games send their first wave once something is built, which the tester did not manage. */
  private static boolean mayAwaitATower(Game game, Siege siege) {
    return siege.waves().areNumbered()
        && siege.waves().latest() == 0
        && game.helpSays(Words.COINS)
        && Armoury.of(game).trials().stream().allMatch(trial -> trial.building().isEmpty());
  }

  private static Finding advancing(Recording run, List<Track> marchers, String reason) {
    Track enemy =
        marchers.stream().limit(5).max(Comparator.comparingDouble(Field::length)).orElseThrow();
    return Finding.pass("%s", reason)
        .measured("enemies", marchers.size())
        .before(run.moment(enemy.first().tick() + 2 * Runs.LOOK), "play", "An enemy appears")
        .after(run.moment(enemy.first().tick() + enemy.ticks() * 2 / 3), "play", "It has advanced");
  }
}
