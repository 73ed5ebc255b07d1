package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import java.util.Comparator;
import java.util.List;

/** The rules of a game in which waves of enemies are held off by building or by firing. */
public final class Defense {
  private static final String ENEMIES = "defense.enemies";
  private static final String DEFEND = "defense.defend";
  private static final String KILLS = "defense.kills";
  private static final String WAVES = "defense.waves";

  private Defense() {}

  public static List<Rule> rules() {
    return List.of(
        // Where the first wave cannot be called, nothing moves, and that is this check's defect.
        Rule.of(ENEMIES, Defense::enemies).needing(Desktop.STARTS).excusedBy(Desktop.UNOBSTRUCTED),
        Rule.of(DEFEND, DefendCheck::judge)
            .needing(Desktop.RUNS)
            .excusedBy(Desktop.UNOBSTRUCTED, ENEMIES),
        Rule.of(KILLS, KillsCheck::judge)
            .needing(Desktop.RUNS, ENEMIES, DEFEND)
            .excusedBy(Desktop.UNOBSTRUCTED),
        Rule.of(WAVES, Defense::waves)
            .needing(Desktop.RUNS, ENEMIES)
            .excusedBy(Desktop.UNOBSTRUCTED, DEFEND, KILLS),
        Rule.of("defense.boss", BossCheck::judge)
            .needing(Desktop.RUNS, ENEMIES, WAVES)
            .excusedBy(DEFEND, KILLS));
  }

  /** Whether a game speaks of defending or of waves, and is not played by steering alone. */
  public static boolean fits(Game game) {
    boolean waves = game.helpSays(Words.WAVE);
    boolean defending = game.helpSays(Words.BUILD);
    if (!defending && !(waves && KeyTrial.of(game).main().doesNothing())) {
      return false;
    }
    return (defending && game.helpSays(Words.TOWER) && game.helpSays(Words.COINS) && waves)
        || (!Scouting.of(game).marchers().isEmpty()
            && Scouting.of(game).harm().isPresent()
            && Siege.best(game).toll().isDeadly());
  }

  private static Finding enemies(Game game) {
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
    boolean unseen =
        twin.scenery().marks().stream().anyMatch(mark -> mark.kind() == Mark.Kind.BLOB)
            || !run.notices(Notice.Kind.UNSEEN).isEmpty();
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
    return (waits
            ? Finding.blocked("No enemy came, and the tester found no way to call one.")
            : Finding.fail(
                "No enemy advances in %s%s.",
                Ticks.inWords(twin.end() - twin.ready()),
                twin.call().ticks() == 0 ? "" : " after you " + twin.call().words()))
        .shows(last, "play", "Still no enemy on its way");
  }

  private static Finding advancing(Recording run, List<Track> marchers, String reason) {
    Track enemy =
        marchers.stream().limit(5).max(Comparator.comparingDouble(Field::length)).orElseThrow();
    return Finding.pass("%s", reason)
        .measured("enemies", marchers.size())
        .before(run.moment(enemy.first().tick() + 2 * Runs.LOOK), "play", "An enemy appears")
        .after(run.moment(enemy.first().tick() + enemy.ticks() * 2 / 3), "play", "It has advanced");
  }

  private static Finding waves(Game game) {
    Siege siege =
        Siege.all(game).stream()
            .filter(one -> one.waves().rise().isPresent())
            .findFirst()
            .orElse(Siege.best(game));
    Waves waves = siege.waves();
    Recording run = siege.recording();
    if (waves.rise().isPresent()) {
      int first = waves.first().orElseThrow();
      int rise = waves.rise().orElseThrow();
      return Finding.pass(
              "The wave number goes from %d to %d.", waves.numberAt(first), waves.numberAt(rise))
          .before(run.moment(first), "play", "The first wave")
          .after(run.moment(rise), "play", "A later wave");
    }
    String played = Ticks.inWords(siege.last().tick() - game.way().ticks());
    Finding finding;
    if (!waves.areNumbered()) {
      finding = Finding.blocked("No wave or stage number could be read.");
    } else if (siege.over() || !siege.toll().isDeadly() || run.breakdown().isPresent()) {
      finding =
          Finding.blocked("The tester's game ended after %s, still in the first wave.", played);
    } else if (siege.quiet() < Siege.LONGEST_QUIET) {
      finding =
          Finding.fail(
              "Enemies come and are beaten for %s, and the number stays at %d.",
              played, waves.latest());
    } else if (Line.in(siege.last().frame()).stream()
        .anyMatch(
            line -> line.hasLetters() && !game.ending().furniture().contains(line.wording()))) {
      finding =
          Finding.blocked(
              "After the first wave comes a screen that the tester could not get past.");
    } else {
      finding =
          Finding.fail(
              "The first wave is beaten, and no other comes in %s.", Ticks.inWords(siege.quiet()));
    }
    return finding.shows(siege.last(), "play", "After " + played);
  }
}
