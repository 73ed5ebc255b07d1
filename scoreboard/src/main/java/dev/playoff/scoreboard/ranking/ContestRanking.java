package dev.playoff.scoreboard.ranking;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.playoff.scoreboard.score.Points;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A contest's models by the mean of their rounds.
 *
 * @param provisional whether any points are open
 * @param places by rank, and the unranked last
 */
public record ContestRanking(
    String contest, List<String> rounds, boolean provisional, List<Place> places) {
  /** Mean and rank are null unless the model is ranked in every round. */
  public record Place(
      String model, @Nullable Points mean, @Nullable Integer rank, List<InRound> rounds) {}

  /**
   * @param merit the mean over the repeats; null where the model is unranked
   * @param change since the round before
   */
  public record InRound(
      String round, @Nullable Points merit, @Nullable Integer rank, @Nullable Points change) {}

  public static ContestRanking of(String contest, List<? extends RoundRanking<?>> rounds) {
    Map<String, List<InRound>> byModel = new LinkedHashMap<>();
    for (RoundRanking<? extends Contender> round : rounds) {
      round
          .places()
          .forEach(place -> byModel.putIfAbsent(place.entry().model(), new ArrayList<>()));
    }
    for (RoundRanking<?> round : rounds) {
      Map<String, Repeats> ranked = Maps.uniqueIndex(Repeats.of(round), Repeats::model);
      byModel.forEach((model, soFar) -> soFar.add(next(round.round(), ranked.get(model), soFar)));
    }
    List<Place> unranked = new ArrayList<>();
    byModel.forEach((model, all) -> unranked.add(new Place(model, mean(all), null, all)));
    Ranks<Place> ranks =
        new Ranks<Place>()
            .add(
                unranked.stream().filter(place -> place.mean() != null).toList(),
                Comparator.comparingInt(place -> -requireNonNull(place.mean()).tenths()));
    return new ContestRanking(
        contest,
        rounds.stream().map(RoundRanking::round).toList(),
        rounds.stream().anyMatch(RoundRanking::provisional),
        unranked.stream()
            .map(place -> new Place(place.model(), place.mean(), ranks.of(place), place.rounds()))
            .sorted(Comparator.comparing(Place::rank, Ranks.UNRANKED_LAST))
            .toList());
  }

  private static InRound next(String round, @Nullable Repeats now, List<InRound> soFar) {
    if (now == null) {
      return new InRound(round, null, null, null);
    }
    Points before = soFar.isEmpty() ? null : soFar.get(soFar.size() - 1).merit();
    return new InRound(
        round, now.mean(), now.rank(), before == null ? null : now.mean().minus(before));
  }

  private static @Nullable Points mean(List<InRound> rounds) {
    double sum = 0;
    for (InRound round : rounds) {
      Points merit = round.merit();
      if (merit == null) {
        return null;
      }
      sum += merit.value();
    }
    return Points.of(sum / rounds.size());
  }
}
