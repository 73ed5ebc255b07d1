package dev.playoff.testrunner.genre.shooter;

import com.google.errorprone.annotations.FormatMethod;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Whether the enemies of later play are faster, tougher or more numerous than the first. */
final class DifficultyCheck {
  private static final int SPAN = 12 * Ticks.SECOND;
  private static final int LONG_ENOUGH = 170 * Ticks.SECOND;

  /**
   * The ordinary enemies that entered in a span of play.
   *
   * @param speeds in pixels a tick
   * @param hits the shots that each one killed had taken
   * @param waits the ticks from each arrival to the next, a row being one arrival
   */
  private record Span(
      List<Flyer> enemies, List<Double> speeds, List<Double> hits, List<Double> waits) {
    static Span of(List<Flyer> enemies) {
      List<Double> waits = new ArrayList<>();
      for (int index = 1; index < enemies.size(); index++) {
        int wait = enemies.get(index).born() - enemies.get(index - 1).born();
        if (wait > 2 * Sky.LOOK) {
          waits.add((double) wait);
        }
      }
      return new Span(
          enemies,
          enemies.stream()
              .filter(enemy -> enemy.track().ticks() >= Ticks.SECOND)
              .map(Flyer::fall)
              .toList(),
          enemies.stream()
              .filter(Flyer::wasKilled)
              .map(enemy -> (double) enemy.stoppedShots())
              .filter(hits -> hits > 0)
              .toList(),
          waits);
    }
  }

  private DifficultyCheck() {}

  static Finding judge(Game game) {
    Tour tour = Tour.of(game);
    if (judge(tour.casts()).verdict() == Verdict.BLOCKED && Tour.isRich(game)) {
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
    // Loaded dice make the first enemies the slowest or the weakest.
    return casts.stream()
        .filter(cast -> Dice.of(cast) == Dice.FAIR)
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
    Span early = Span.of(enemies.stream().filter(enemy -> enemy.born() < first + SPAN).toList());
    Span late =
        Span.of(
            enemies.stream()
                .filter(enemy -> enemy.born() > Math.max(first + SPAN, last - SPAN))
                .toList());
    if (late.enemies.size() < 6) {
      return Optional.empty();
    }
    Optional<Climb.Contrast> contrast =
        contrast(cast, early, late)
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
    int lately = late.enemies.get(0).born();
    return Optional.of(
        finding
            .measured("speed at first", Cast.median(early.speeds, speed -> speed * Ticks.SECOND))
            .measured("speed later", Cast.median(late.speeds, speed -> speed * Ticks.SECOND))
            .before(sky.moment(first + Ticks.SECOND), "play", "The first enemies")
            .after(
                sky.photographed(last, sky.tick())
                    .or(() -> sky.photographed(lately, last))
                    .orElse(sky.moment(last)),
                "play",
                "Later ones"));
  }

  /** How some later enemies compare with some earlier ones; empty if that is not clear. */
  static Optional<Climb.Contrast> contrast(Cast cast, List<Flyer> early, List<Flyer> late) {
    return contrast(cast, Span.of(early), Span.of(late));
  }

  private static Optional<Climb.Contrast> contrast(Cast cast, Span early, Span late) {
    double faster = ratio(late.speeds, early.speeds);
    double tougher = mean(late.hits) / mean(early.hits);
    double denser = ratio(early.waits, late.waits);
    if (faster >= 1.05 && exceeds(late.speeds, early.speeds, 5)) {
      return harder("Later enemies come down %.0f%% faster.", (faster - 1) * 100);
    }
    if (denser >= 1.12
        && exceeds(early.waits, late.waits, 3)
        && late.enemies.size() > early.enemies.size()) {
      return harder("Later enemies come %.0f%% more often.", (denser - 1) * 100);
    }
    if (tougher >= 1.4 && exceeds(late.hits, early.hits, 6)) {
      return harder("Later enemies take %.1f times as many hits.", tougher);
    }
    return Math.abs(faster - 1) < 0.015
            && Math.abs(denser - 1) < 0.06
            && isAsWeak(cast, early, late)
        ? Optional.of(
            new Climb.Contrast(false, "Later enemies are no faster, tougher or more numerous."))
        : Optional.empty();
  }

  @FormatMethod
  private static Optional<Climb.Contrast> harder(String words, Object... values) {
    return Optional.of(new Climb.Contrast(true, String.format(Locale.ROOT, words, values)));
  }

  /** A stronger gun would hide tougher enemies, so the hits must have stayed about the same. */
  private static boolean isAsWeak(Cast cast, Span early, Span late) {
    double tougher = mean(late.hits) / mean(early.hits);
    boolean newKinds =
        late.enemies.stream()
            .anyMatch(
                one ->
                    early.enemies.stream()
                        .noneMatch(other -> Breed.alike(one.body(), other.body())));
    List<Flyer> bosses = cast.bosses();
    boolean strongerBoss =
        bosses.stream().anyMatch(boss -> boss.stoppedShots() > bosses.get(0).stoppedShots() * 1.3);
    return !newKinds
        && !strongerBoss
        && late.enemies.size() <= early.enemies.size() * 1.3
        && tougher < 1.3
        && (tougher > 0.7 || Loot.taken(Loot.of(cast).others()).isEmpty());
  }

  private static double ratio(List<Double> one, List<Double> other) {
    return one.isEmpty() || other.isEmpty()
        ? Double.NaN
        : Cast.median(one, value -> value) / Cast.median(other, value -> value);
  }

  private static double mean(List<Double> values) {
    return values.stream().mapToDouble(value -> value).average().orElse(Double.NaN);
  }

  /** Whether a value of the one is the larger in nine pairs of ten, which chance seldom brings. */
  private static boolean exceeds(List<Double> one, List<Double> other, int fewest) {
    double wins =
        one.stream()
            .flatMap(high -> other.stream().map(low -> Math.signum(high - low)))
            .mapToDouble(sign -> (sign + 1) / 2)
            .sum();
    return Math.min(one.size(), other.size()) >= fewest && wins >= 0.9 * one.size() * other.size();
  }
}
