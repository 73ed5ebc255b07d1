package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.discovery.Push;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The rules of a shooter in which the enemies come from above. */
public final class Shooter {
  private static final String ENEMIES = "shooter.enemies";
  private static final String KILLS = "shooter.kills";
  private static final String ITEMS = "shooter.items";

  private static final Pattern SHOTS =
      Pattern.compile("(?i)bullet|missile|projectile|\\bsho(ts?|ot)\\b");

  private Shooter() {}

  /** The boss comes early, since its long flights serve the checks after it. */
  public static List<Rule> rules() {
    return List.of(
        Rule.of("shooter.sideways", ShipChecks::sideways)
            .needing(Desktop.RUNS)
            .excusedBy(Desktop.KEYS, Desktop.UNOBSTRUCTED),
        Rule.of("shooter.auto-fire", ShipChecks::autoFire).needing(Desktop.RUNS),
        Rule.of(ENEMIES, EnemiesCheck::judge).needing(Desktop.RUNS),
        Rule.of(KILLS, KillsCheck::judge).needing(ENEMIES).excusedBy(Desktop.ENDURANCE),
        afterKills("shooter.boss", BossCheck::judge),
        Rule.of("shooter.contact", ContactCheck::judge)
            .needing(ENEMIES)
            .excusedBy(Desktop.GAME_OVER),
        Rule.of("shooter.rows", RowsCheck::judge).needing(ENEMIES),
        afterKills("shooter.hit-points", HitPointsCheck::judge),
        Rule.of("shooter.score", ScoreCheck::judge).needing(KILLS).excusedBy("desktop.numbers"),
        afterKills("shooter.coins", CoinsCheck::judge),
        afterKills(ITEMS, ItemsCheck::judge),
        Rule.of("shooter.meteor-warning", MeteorCheck::judge).needing(Desktop.RUNS),
        afterKills("shooter.difficulty", DifficultyCheck::judge),
        Rule.of("shooter.shield", ShieldCheck::judge).needing(ITEMS));
  }

  /** Whether something that is steered sideways sends shots upwards, or plainly is meant to. */
  public static boolean fits(Game game) {
    Craft craft = Craft.of(game);
    return craft
            .steering()
            .filter(steering -> steering.left().outcome() == Push.Outcome.MOVED)
            .isPresent()
        && (craft.weapon().isPresent() || isDisarmed(game, craft));
  }

  /** A ship at the bottom, figures on the move above it, and talk of shooting them. */
  private static boolean isDisarmed(Game game, Craft craft) {
    Box area = craft.area();
    if (craft.player().filter(player -> player.box().centreY() > area.down(0.7)).isEmpty()
        || !game.codeMentions(SHOTS)
        || !game.codeMentions(Words.FOES.pattern())) {
      return false;
    }
    return new Sky(craft, Idling.of(game).recording())
            .flyers().stream()
                .filter(flyer -> Cast.couldBeEnemy(flyer) && flyer.origin() == Flyer.Origin.TOP)
                .count()
        >= 3;
  }

  private static Rule afterKills(String id, Function<Game, Finding> judge) {
    return Rule.of(id, judge).needing(KILLS).excusedBy(Desktop.ENDURANCE);
  }
}
