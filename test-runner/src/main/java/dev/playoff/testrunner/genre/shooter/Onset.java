package dev.playoff.testrunner.genre.shooter;

import com.google.common.math.Stats;
import com.google.errorprone.annotations.FormatMethod;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Climb;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The ordinary enemies that entered in a span of play. A row shares its rolls, and so is one
 * arrival.
 *
 * @param speeds of each arrival, in pixels a tick
 * @param hits the shots that those killed of each arrival had taken
 * @param waits the ticks from each arrival to the next
 */
record Onset(List<Flyer> enemies, List<Double> speeds, List<Double> hits, List<Double> waits) {
  /** Small, since a flight is asked again every two seconds. */
  private static final double CHANCE = 0.00005;

  private static final int FEWEST = 3;

  static Onset of(List<Flyer> enemies) {
    List<List<Flyer>> arrivals = new ArrayList<>();
    Onset onset = new Onset(enemies, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int index = 0; index < enemies.size(); index++) {
      int wait = index == 0 ? 0 : enemies.get(index).born() - enemies.get(index - 1).born();
      if (wait > 2 * Sky.LOOK) {
        onset.waits.add((double) wait);
      }
      if (index == 0 || wait > 2 * Sky.LOOK) {
        arrivals.add(new ArrayList<>());
      }
      arrivals.get(arrivals.size() - 1).add(enemies.get(index));
    }
    for (List<Flyer> row : arrivals) {
      List<Flyer> followed =
          row.stream().filter(enemy -> enemy.track().ticks() >= Ticks.SECOND).toList();
      if (!followed.isEmpty()) {
        onset.speeds.add(Cast.median(followed, Flyer::fall));
      }
      row.stream()
          .filter(Flyer::wasKilled)
          .mapToDouble(Flyer::stoppedShots)
          .filter(hits -> hits > 0)
          .average()
          .ifPresent(onset.hits::add);
    }
    return onset;
  }

  /**
   * How these compare with earlier ones; empty if that is not clear.
   *
   * @param usual earlier ones too, and enough of them to show how much chance alone varies them
   */
  Optional<Climb.Contrast> against(Onset early, Onset usual, Cast cast) {
    double faster = ratio(speeds, early.speeds);
    double tougher = mean(hits) / mean(early.hits);
    double denser = ratio(early.waits, waits);
    if (faster >= 1.05 && exceeds(speeds, usual.speeds)) {
      return harder("Later enemies come down %.0f%% faster.", (faster - 1) * 100);
    }
    if (denser >= 1.12 && exceeds(usual.waits, waits) && enemies.size() > early.enemies.size()) {
      return harder("Later enemies come %.0f%% more often.", (denser - 1) * 100);
    }
    if (tougher >= 1.4 && exceeds(hits, usual.hits)) {
      return harder("Later enemies take %.1f times as many hits.", tougher);
    }
    return Math.abs(faster - 1) < 0.015
            && Math.abs(denser - 1) < 0.06
            && isAsWeak(early, tougher, cast)
        ? Optional.of(
            new Climb.Contrast(false, "Later enemies are no faster, tougher or more numerous."))
        : Optional.empty();
  }

  @FormatMethod
  private static Optional<Climb.Contrast> harder(String words, Object... values) {
    return Optional.of(new Climb.Contrast(true, String.format(Locale.ROOT, words, values)));
  }

  /** A stronger gun would hide tougher enemies, so the hits must have stayed about the same. */
  private boolean isAsWeak(Onset early, double tougher, Cast cast) {
    boolean newKinds =
        enemies.stream()
            .anyMatch(
                one ->
                    early.enemies.stream()
                        .noneMatch(other -> Breed.alike(one.body(), other.body())));
    List<Flyer> bosses = cast.bosses();
    boolean strongerBoss =
        bosses.stream().anyMatch(boss -> boss.stoppedShots() > bosses.get(0).stoppedShots() * 1.3);
    return !newKinds
        && !strongerBoss
        && enemies.size() <= early.enemies.size() * 1.3
        && tougher < 1.3
        && (tougher > 0.7 || Loot.taken(Loot.of(cast).others()).isEmpty());
  }

  private static double ratio(List<Double> one, List<Double> other) {
    return one.isEmpty() || other.isEmpty()
        ? Double.NaN
        : Cast.median(one, value -> value) / Cast.median(other, value -> value);
  }

  private static double mean(List<Double> values) {
    return values.isEmpty() ? Double.NaN : Stats.meanOf(values);
  }

  /** Whether the one is the larger beyond chance, by Student's test. */
  static boolean exceeds(List<Double> one, List<Double> other) {
    if (Math.min(one.size(), other.size()) < FEWEST) {
      return false;
    }
    Stats high = Stats.of(one);
    Stats low = Stats.of(other);
    double freedom = high.count() + low.count() - 2.0;
    double variance =
        (high.populationVariance() * high.count() + low.populationVariance() * low.count())
            / freedom;
    double error = Math.sqrt(variance * (1.0 / high.count() + 1.0 / low.count()));
    return high.mean() - low.mean()
        > error * TDistribution.of(freedom).inverseSurvivalProbability(CHANCE);
  }
}
