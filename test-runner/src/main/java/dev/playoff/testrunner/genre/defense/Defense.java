package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.KeyTrial;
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
        Rule.of(ENEMIES, EnemiesCheck::judge)
            .needing(Desktop.STARTS)
            .excusedBy(Desktop.UNOBSTRUCTED),
        Rule.of(DEFEND, DefendCheck::judge)
            .needing(Desktop.RUNS)
            .excusedBy(Desktop.UNOBSTRUCTED, ENEMIES),
        Rule.of(KILLS, KillsCheck::judge)
            .needing(Desktop.RUNS, ENEMIES, DEFEND)
            .excusedBy(Desktop.UNOBSTRUCTED),
        Rule.of(WAVES, WavesCheck::judge)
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
}
