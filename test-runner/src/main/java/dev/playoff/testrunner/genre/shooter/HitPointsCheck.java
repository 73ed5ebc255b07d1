package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.regex.Pattern;

/** Whether some enemies take several hits. */
final class HitPointsCheck {
  private static final int ONE_HIT_KILLS = 25;
  private static final Pattern TRACE = Pattern.compile("(?i)\\.(hp|health|hits|armou?r)\\b");

  private HitPointsCheck() {}

  static Finding judge(Game game) {
    return Tour.of(game)
        .settle(
            Patience.isRich(game) ? 100 : Patience.seconds(game, game.codeMentions(TRACE), 100),
            HitPointsCheck::judge);
  }

  static Finding judge(List<Cast> casts) {
    int tough = casts.stream().mapToInt(cast -> tough(cast).size()).sum();
    int kills =
        casts.stream()
            .mapToInt(
                cast -> (int) cast.kills().stream().filter(kill -> kill.stoppedShots() > 0).count())
            .sum();
    if (tough >= 3 && tough * 15 >= kills) {
      Cast cast = casts.stream().filter(one -> !tough(one).isEmpty()).findFirst().orElseThrow();
      int tick = firstHit(tough(cast).get(0));
      return Finding.pass("Some enemies take several hits.")
          .measured("enemies that did", tough)
          .before(cast.sky().moment(tick - Sky.LOOK), "play", "A shot reaches an enemy")
          .after(cast.sky().moment(tick), "play", "The enemy has survived it");
    }
    int longest = Cast.longest(casts);
    boolean boss = casts.stream().anyMatch(cast -> !cast.bosses().isEmpty());
    if (tough * 30 <= kills && kills >= ONE_HIT_KILLS && longest >= 40 * Ticks.SECOND && !boss) {
      return Finding.fail("Each of %d enemies died at its first hit.", kills - tough);
    }
    return Finding.blocked(
        "Of %d ordinary enemies shot down, %d were seen to survive a hit.", kills, tough);
  }

  /** Those that stopped a shot, flew on as they were, and stopped another. */
  private static List<Flyer> tough(Cast cast) {
    return cast.enemies().stream()
        .filter(enemy -> enemy.wasKilled() && enemy.stoppedShots() >= 2)
        .filter(
            enemy ->
                enemy.track().sightings().stream()
                    .anyMatch(
                        seen ->
                            seen.tick() >= firstHit(enemy)
                                && Breed.alike(seen.thing().body(), enemy.body())))
        .toList();
  }

  private static int firstHit(Flyer enemy) {
    return enemy.strikes().stream()
        .filter(strike -> strike.path().stopped())
        .findFirst()
        .orElseThrow()
        .tick();
  }
}
