package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whether the enemies of later play are faster, tougher or more numerous than the first. */
final class DifficultyCheck {
  private static final int SPAN = 12 * Ticks.SECOND;
  private static final int LONG_ENOUGH = 170 * Ticks.SECOND;

  private DifficultyCheck() {}

  static Finding judge(Game game) {
    Tour tour = Tour.of(game);
    if (judge(tour.casts()).verdict() == Verdict.BLOCKED && Patience.isRich(game)) {
      tour.fly(
          Dice.FAIR,
          Pilot.Temper.PLAIN,
          LONG_ENOUGH + 2 * SPAN,
          cast -> judge(List.of(cast)).verdict() != Verdict.BLOCKED);
      tour.photograph();
    }
    return judge(tour.casts());
  }

  static Finding judge(List<Cast> casts) {
    return Dice.fair(casts).stream()
        .flatMap(cast -> compare(cast).stream())
        .min(Comparator.comparing(finding -> finding.verdict() != Verdict.PASS))
        .orElseGet(
            () ->
                Finding.blocked(
                    "No clear change in the enemies was measured as far as the tester got."));
  }

  private static Optional<Finding> compare(Cast cast) {
    Sky sky = cast.sky();
    List<Flyer> enemies =
        cast.enemies().stream().filter(enemy -> enemy.origin() == Flyer.Origin.TOP).toList();
    if (enemies.size() < 12) {
      return Optional.empty();
    }
    int first = enemies.get(0).born();
    int last = enemies.get(enemies.size() - 1).born();
    Onset early = Onset.of(enemies.stream().filter(enemy -> enemy.born() < first + SPAN).toList());
    Onset late =
        Onset.of(
            enemies.stream()
                .filter(enemy -> enemy.born() > Math.max(first + SPAN, last - SPAN))
                .toList());
    if (late.enemies().size() < 6) {
      return Optional.empty();
    }
    Optional<Climb.Contrast> contrast =
        late.against(
                early,
                Onset.of(
                    enemies.stream().filter(enemy -> enemy.born() < (first + last) / 2).toList()),
                cast)
            .filter(
                found ->
                    found.harder() || (last - first >= LONG_ENOUGH && !Hazards.mayHaveGrown(cast)));
    if (contrast.isEmpty()) {
      return Optional.empty();
    }
    Finding finding =
        contrast.get().harder()
            ? Finding.pass("%s", contrast.get().words())
            : Finding.fail(
                "After %s the enemies are no faster, tougher or more numerous.",
                Ticks.inWords(last - first));
    int lately = late.enemies().get(0).born();
    return Optional.of(
        finding
            .measured("speed at first", Cast.median(early.speeds(), speed -> speed * Ticks.SECOND))
            .measured("speed later", Cast.median(late.speeds(), speed -> speed * Ticks.SECOND))
            .before(sky.moment(first + Ticks.SECOND), "play", "The first enemies")
            .after(
                sky.photographed(last, sky.tick())
                    .or(() -> sky.photographed(lately, last))
                    .orElse(sky.moment(last)),
                "play",
                "Later ones"));
  }
}
