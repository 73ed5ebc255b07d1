package dev.playoff.testrunner.report;

import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Outcome;
import java.util.List;
import java.util.Map;

/** How many checks have each verdict. */
public record Counts(long pass, long fail, long blocked, long na) {
  public static Counts of(List<Check> checks) {
    return new Counts(
        count(checks, Verdict.PASS),
        count(checks, Verdict.FAIL),
        count(checks, Verdict.BLOCKED),
        count(checks, Verdict.NA));
  }

  public static Map<String, Counts> byCheck(List<Outcome.Played> games) {
    List<Check> checks = games.stream().flatMap(game -> game.result().checks().stream()).toList();
    return Maps.transformValues(Multimaps.asMap(Multimaps.index(checks, Check::id)), Counts::of);
  }

  private static long count(List<Check> checks, Verdict verdict) {
    return checks.stream().filter(check -> check.verdict() == verdict).count();
  }
}
