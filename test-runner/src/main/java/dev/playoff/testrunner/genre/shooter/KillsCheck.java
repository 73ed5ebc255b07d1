package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.twins.Twins;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether shots remove enemies. */
final class KillsCheck {
  private static final int SURVIVORS = 4;

  private KillsCheck() {}

  static Finding judge(Game game) {
    Optional<Moment> unarmed = unarmed(game);
    if (unarmed.isPresent()) {
      return Finding.fail(
              "No shot can be fired: the fire keys and the mouse button change nothing.")
          .shows(unarmed.get(), "play", "After trying to fire");
    }
    Optional<Score> score = Match.of(game).score();
    return Tour.of(game).settle(30, casts -> judge(casts, score));
  }

  /**
   * The end of a run that pressed every trigger, if it looks just like the run that pressed none.
   */
  private static Optional<Moment> unarmed(Game game) {
    Craft craft = Craft.of(game);
    boolean named = !NamedKeys.in(game.help(), Words.FIRE).isEmpty();
    if (craft.weapon().isPresent()
        || craft.steering().isEmpty()
        || !(named || isHarmless(game))
        || !Tour.of(game).casts().get(0).kills().isEmpty()) {
      return Optional.empty();
    }
    Action presses =
        Weapon.triggers(game).stream()
            .filter(
                trigger ->
                    Stream.of(Key.UP, Key.DOWN).map(Weapon.Trigger::of).noneMatch(trigger::equals))
            .map(trigger -> trigger.hold(Runs.LOOK).then(Action.waiting(3 * Runs.LOOK)))
            .reduce(Action.NONE, Action::with);
    Action probe = presses.then(presses);
    int from = craft.steering().get().tick();
    Twins twins = game.runs().twins(game.way(), from, probe);
    return twins.differ() || twins.to() < from + probe.ticks()
        ? Optional.empty()
        : Optional.of(twins.active().moment(from + Runs.LOOK));
  }

  /** Shots that cannot be made out would still make enemies vanish in mid-air. */
  private static boolean isHarmless(Game game) {
    Sky sky = Tour.of(game).casts().get(0).sky();
    List<Flyer> comers =
        sky.flyers().stream()
            .filter(flyer -> Cast.couldBeEnemy(flyer) && flyer.origin() == Flyer.Origin.TOP)
            .toList();
    boolean button = game.help().stream().anyMatch(line -> line.control() && line.says(Words.FIRE));
    return !button
        && !sky.isBlurred()
        && comers.size() >= SURVIVORS
        && comers.stream().noneMatch(flyer -> flyer.fate() == Flyer.Fate.LOST);
  }

  static Finding judge(List<Cast> casts, Optional<Score> score) {
    for (Cast cast : casts) {
      List<Flyer> sure =
          cast.kills().stream().filter(kill -> isSure(kill, cast.sky(), score)).toList();
      if (sure.size() >= 3 || sure.stream().filter(kill -> kill.stoppedShots() > 0).count() >= 2) {
        int tick = sure.get(0).lastIntact();
        return Finding.pass("Enemies that are shot disappear.")
            .measured("kills", casts.stream().mapToInt(one -> one.kills().size()).sum())
            .before(cast.sky().moment(tick), "play", "A shot reaches an enemy")
            .after(
                cast.sky().moment(sure.get(0).lastSeen() + 2 * Sky.LOOK),
                "play",
                "The enemy is gone");
      }
    }
    Sky first = casts.get(0).sky();
    boolean none =
        casts.stream().allMatch(cast -> cast.kills().isEmpty() && !cast.sky().isBlurred());
    int survivors = casts.stream().mapToInt(cast -> survivors(cast).size()).sum();
    int played = casts.stream().mapToInt(cast -> cast.sky().ticks()).sum();
    Optional<Cast> shown = casts.stream().filter(cast -> !survivors(cast).isEmpty()).findFirst();
    if (none && survivors >= SURVIVORS && shown.isPresent() && played >= 20 * Ticks.SECOND) {
      Sky sky = shown.get().sky();
      int tick = survivors(shown.get()).get(0).strikes().get(1).tick();
      return Finding.fail(
              "Shots reached %d enemies again and again, and none of them died.", survivors)
          .before(sky.moment(tick - Sky.LOOK), "play", "A shot reaches an enemy")
          .after(sky.moment(tick + 24), "play", "The enemy is still there");
    }
    return Finding.blocked(
        "%s",
        first.craft().weapon().isEmpty()
            ? "No input was seen to fire a shot upwards."
            : "The tester landed too few shots to tell.");
  }

  /**
   * Where such things often slip from sight unshot, only a jump of the score bears a kill out. A
   * bunker crumbles under shots too, but it stands low.
   */
  private static boolean isSure(Flyer kill, Sky sky, Optional<Score> score) {
    boolean steady =
        kill.breed()
            .filter(
                breed ->
                    breed.count(Flyer::wasKilled)
                        > breed.count(one -> one.fate() == Flyer.Fate.LOST))
            .isPresent();
    return kill.shotsMet() > 0
        && kill.track().ticks() >= 18
        && kill.track().first().box().centreY() < sky.craft().area().down(0.62)
        && (steady
            || score
                .filter(
                    known ->
                        jumps(known, sky, kill.lastSeen())
                            || jumps(known, sky, lastBlow(kill) - Sky.LOOK))
                .isPresent());
  }

  /** An explosion in the enemy's colour is followed as the enemy, for some time after the shot. */
  private static int lastBlow(Flyer kill) {
    return kill.strikes().stream()
        .filter(strike -> strike.path().spent())
        .mapToInt(Flyer.Strike::tick)
        .max()
        .orElse(kill.lastSeen() + Sky.LOOK);
  }

  private static boolean jumps(Score score, Sky sky, int tick) {
    double rise = ScoreCheck.rise(sky, score, tick - Sky.LOOK, tick + Sky.LOOK);
    return rise > 2 * ScoreCheck.rise(sky, score, tick - 3 * Sky.LOOK, tick - Sky.LOOK) + 4
        || (rise > 0 && ScoreCheck.rise(sky, score, tick - Ticks.SECOND, tick - Sky.LOOK) == 0);
  }

  private static List<Flyer> survivors(Cast cast) {
    return cast.enemies().stream().filter(enemy -> enemy.shotsMet() >= 4).toList();
  }
}
