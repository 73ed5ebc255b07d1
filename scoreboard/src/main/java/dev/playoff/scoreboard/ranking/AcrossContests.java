package dev.playoff.scoreboard.ranking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One model's ranks side by side. The contests differ too much for their points to be added. */
public record AcrossContests(String model, List<InContest> contests) {
  /**
   * @param change places gained since the contest before: 9th and then 3rd is 6
   */
  public record InContest(String contest, @Nullable Integer rank, @Nullable Integer change) {}

  /** In the order of the first contest. */
  public static List<AcrossContests> of(List<ContestRanking> contests) {
    Map<String, List<InContest>> byModel = new LinkedHashMap<>();
    contests.forEach(
        contest ->
            contest
                .places()
                .forEach(place -> byModel.putIfAbsent(place.model(), new ArrayList<>())));
    for (ContestRanking contest : contests) {
      Map<String, @Nullable Integer> ranks = new HashMap<>();
      contest.places().forEach(place -> ranks.put(place.model(), place.rank()));
      byModel.forEach(
          (model, soFar) -> {
            Integer before = soFar.isEmpty() ? null : soFar.get(soFar.size() - 1).rank();
            Integer now = ranks.get(model);
            soFar.add(
                new InContest(
                    contest.contest(), now, before == null || now == null ? null : before - now));
          });
    }
    return byModel.entrySet().stream()
        .map(model -> new AcrossContests(model.getKey(), model.getValue()))
        .toList();
  }
}
