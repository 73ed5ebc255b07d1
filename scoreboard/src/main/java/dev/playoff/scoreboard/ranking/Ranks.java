package dev.playoff.scoreboard.ranking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ranks as sport gives them: equals share one, and the next is skipped. */
final class Ranks<T> {
  static final Comparator<@Nullable Integer> UNRANKED_LAST =
      Comparator.nullsLast(Comparator.naturalOrder());

  private final IdentityHashMap<T, Integer> ranks = new IdentityHashMap<>();

  /** Ranks these among themselves, apart from any that were added before. */
  Ranks<T> add(Collection<T> rivals, Comparator<T> bestFirst) {
    List<T> sorted = new ArrayList<>(rivals);
    sorted.sort(bestFirst);
    int rank = 1;
    for (int index = 0; index < sorted.size(); index++) {
      if (index > 0 && bestFirst.compare(sorted.get(index - 1), sorted.get(index)) != 0) {
        rank = index + 1;
      }
      ranks.put(sorted.get(index), rank);
    }
    return this;
  }

  @Nullable Integer of(T rival) {
    return ranks.get(rival);
  }
}
