package dev.playoff.scoreboard.ranking;

import static java.util.Objects.requireNonNull;

import dev.playoff.core.verdict.Playable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The quality ranking and the practical ranking of one round.
 *
 * @param provisional whether any points are open
 * @param places by rank, and the unranked last
 */
public record RoundRanking<T extends Contender>(
    String round, boolean provisional, List<Place<T>> places) {
  /** A rank is null for an entry that is not in that ranking. */
  public record Place<T>(T entry, @Nullable Integer rank, @Nullable Integer practicalRank) {}

  public static <T extends Contender> RoundRanking<T> of(
      String round, List<T> entries, int practicalFrom) {
    boolean provisional = entries.stream().anyMatch(Contender::hasOpenPoints);
    List<T> ranked =
        entries.stream()
            .filter(entry -> entry.merit() != null)
            .filter(entry -> !entry.hasOpenPoints() || entry.playable() != Playable.UNKNOWN)
            .toList();
    Comparator<T> byMerit = Comparator.comparingDouble(entry -> -requireNonNull(entry.merit()));
    Comparator<T> byTime =
        Comparator.comparingLong(
            entry -> Math.round(requireNonNull(entry.buildTime()).toMillis() / 1000.0));
    Ranks<T> quality = new Ranks<T>().add(ranked, byMerit);
    Ranks<T> practical = new Ranks<>();
    ranked.stream()
        .filter(entry -> entry.buildTime() != null)
        .filter(
            entry ->
                provisional
                    ? entry.playable() == Playable.YES
                    : requireNonNull(entry.merit()) >= practicalFrom)
        .collect(Collectors.groupingBy(Contender::server))
        .values()
        .forEach(onOneServer -> practical.add(onOneServer, byTime.thenComparing(byMerit)));
    return new RoundRanking<>(
        round,
        provisional,
        entries.stream()
            .map(entry -> new Place<>(entry, quality.of(entry), practical.of(entry)))
            .sorted(Comparator.comparing(Place::rank, Ranks.UNRANKED_LAST))
            .toList());
  }

  /** Those in the practical ranking, server by server. */
  public List<Place<T>> practical() {
    return places.stream()
        .filter(place -> place.practicalRank() != null)
        .sorted(
            Comparator.comparing((Place<T> place) -> place.entry().server())
                .thenComparing(Place::practicalRank, Ranks.UNRANKED_LAST))
        .toList();
  }
}
