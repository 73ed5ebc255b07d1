package dev.playoff.scoreboard.ranking;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Stats;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Playable;
import dev.playoff.scoreboard.score.Points;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * One model's ranked entries in one round, taken together.
 *
 * @param mean of their merit
 * @param interval the 95% confidence interval of the mean; null for a single run
 * @param playable how many of the runs are
 * @param closeToNext whether Welch's test, at 5%, cannot tell it from the next in the ranking
 */
public record Repeats(
    String model,
    int rank,
    int runs,
    Points mean,
    @Nullable Interval interval,
    int playable,
    boolean closeToNext) {
  private static final double UPPER_TAIL = 0.025;

  /** It never reaches beyond 0 and 1000. */
  public record Interval(Points low, Points high) {}

  private record Sample(String model, Stats merit, int playable) {
    Points mean() {
      return Points.of(merit.mean());
    }

    double varianceOfMean() {
      return merit.sampleVariance() / (double) merit.count();
    }

    double freedom() {
      return merit.count() - 1.0;
    }
  }

  /** By rank. A model with no ranked entry is left out. */
  public static List<Repeats> of(RoundRanking<?> round) {
    Map<String, List<Contender>> byModel = new LinkedHashMap<>();
    for (RoundRanking.Place<? extends Contender> place : round.places()) {
      if (place.rank() != null) {
        byModel
            .computeIfAbsent(place.entry().model(), model -> new ArrayList<>())
            .add(place.entry());
      }
    }
    Comparator<Sample> byMean = Comparator.comparingInt(sample -> -sample.mean().tenths());
    List<Sample> samples = byModel.values().stream().map(Repeats::sample).sorted(byMean).toList();
    Ranks<Sample> ranks = new Ranks<Sample>().add(samples, byMean);
    Map<Double, Double> critical = new HashMap<>();
    List<Repeats> ranking = new ArrayList<>();
    for (int index = 0; index < samples.size(); index++) {
      Sample sample = samples.get(index);
      ranking.add(
          new Repeats(
              sample.model(),
              requireNonNull(ranks.of(sample)),
              (int) sample.merit().count(),
              sample.mean(),
              sample.freedom() == 0
                  ? null
                  : interval(
                      sample, critical.computeIfAbsent(sample.freedom(), Repeats::criticalValue)),
              sample.playable(),
              index + 1 < samples.size() && close(sample, samples.get(index + 1))));
    }
    return ranking;
  }

  private static Sample sample(List<Contender> runs) {
    return new Sample(
        runs.get(0).model(),
        Stats.of(runs.stream().map(run -> requireNonNull(run.merit())).toList()),
        (int) runs.stream().filter(run -> run.playable() == Playable.YES).count());
  }

  private static double criticalValue(double freedom) {
    return TDistribution.of(freedom).inverseSurvivalProbability(UPPER_TAIL);
  }

  private static Interval interval(Sample sample, double criticalValue) {
    double margin = criticalValue * Math.sqrt(sample.varianceOfMean());
    return new Interval(
        Points.of(Math.max(0, sample.merit().mean() - margin)),
        Points.of(Math.min(Rubric.POINTS, sample.merit().mean() + margin)));
  }

  private static boolean close(Sample one, Sample other) {
    if (one.freedom() == 0 || other.freedom() == 0) {
      return true;
    }
    double gap = Math.abs(one.merit().mean() - other.merit().mean());
    double variance = one.varianceOfMean() + other.varianceOfMean();
    if (variance == 0) {
      return one.mean().equals(other.mean());
    }
    double weight = one.varianceOfMean() / variance;
    double freedom =
        1 / (weight * weight / one.freedom() + (1 - weight) * (1 - weight) / other.freedom());
    return TDistribution.of(freedom).survivalProbability(gap / Math.sqrt(variance)) > UPPER_TAIL;
  }
}
