package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import java.util.List;
import java.util.Optional;

/** What shots do to the enemies. */
final class HitChecks {
  private static final int SURVIVORS = 4;
  private static final int ONE_HIT_KILLS = 25;

  private HitChecks() {}

  static Finding kills(Game game) {
    Optional<Score> score = Match.of(game).score();
    return Tour.of(game).settle(30, casts -> kills(casts, score));
  }

  static Finding kills(List<Cast> casts, Optional<Score> score) {
    for (Cast cast : casts) {
      List<Flyer> sure =
          cast.kills().stream().filter(kill -> isSure(kill, cast.sky(), score)).toList();
      if (sure.size() >= 3 || sure.stream().filter(kill -> kill.stoppedShots() > 0).count() >= 2) {
        int tick = sure.get(0).lastSeen();
        return Finding.pass("Enemies that are shot disappear.")
            .measured("kills", casts.stream().mapToInt(one -> one.kills().size()).sum())
            .before(cast.sky().moment(tick), "play", "A shot reaches an enemy")
            .after(cast.sky().moment(tick + 2 * Sky.LOOK), "play", "The enemy is gone");
      }
    }
    Sky first = casts.get(0).sky();
    boolean none =
        casts.stream().allMatch(cast -> cast.kills().isEmpty() && !cast.sky().isBlurred());
    int survivors = casts.stream().mapToInt(cast -> survivors(cast).size()).sum();
    Optional<Cast> shown = casts.stream().filter(cast -> !survivors(cast).isEmpty()).findFirst();
    if (none && survivors >= SURVIVORS && shown.isPresent()) {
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
    int tick = kill.lastSeen();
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
                        ScoreCheck.rise(sky, known, tick - Sky.LOOK, tick + Sky.LOOK)
                            > 2 * ScoreCheck.rise(sky, known, tick - 3 * Sky.LOOK, tick - Sky.LOOK)
                                + 4)
                .isPresent());
  }

  private static List<Flyer> survivors(Cast cast) {
    return cast.enemies().stream().filter(enemy -> enemy.shotsMet() >= 4).toList();
  }

  static Finding hitPoints(Game game) {
    return Tour.of(game).settle(100, HitChecks::hitPoints);
  }

  static Finding hitPoints(List<Cast> casts) {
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
    int longest = casts.stream().mapToInt(cast -> cast.sky().ticks()).max().orElse(0);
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
