package dev.playoff.scoreboard.standings;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.verdict.Check;
import dev.playoff.scoreboard.score.Adjustment;
import dev.playoff.scoreboard.score.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the bucket holds of one entry. A step that has no result yet is null.
 *
 * @param decisions oldest first
 */
public record EntryResults(
    @Nullable Stored<BuildResult> build,
    @Nullable Stored<MetricsResult> metrics,
    @Nullable Stored<PlaytestResult> playtest,
    @Nullable Stored<JudgingResult> judging,
    List<Decision> decisions,
    @Nullable Failure failure) {
  /** Our own failure, which has used up a step's attempts. */
  public record Failure(Step step, String cause) {
    /** Null unless a step of the entry is an error. */
    public static @Nullable Failure of(Bucket bucket, Plan plan, EntryId entry) {
      for (Step step : Step.values()) {
        Job job = plan.ledger().current(entry, step);
        if (plan.state(job) == State.ERROR) {
          return new Failure(step, plan.ledger().of(job).cause(bucket));
        }
        if (plan.state(job) == State.HELD_UP) {
          return new Failure(step, "The build of an earlier round is an error.");
        }
      }
      return null;
    }
  }

  Evidence evidence() {
    if (build != null && build.result().snapshot().files().isEmpty()) {
      return Evidence.NO_FILES;
    }
    List<Check> checks = new ArrayList<>();
    if (playtest != null) {
      checks.addAll(playtest.result().checks());
    }
    if (metrics != null) {
      checks.addAll(metrics.result().checks());
    }
    List<Adjustment> adjustments = new ArrayList<>();
    Map<List<?>, Review> latest = new LinkedHashMap<>();
    for (Decision decision : decisions) {
      Review review = decision.review();
      if (review != null) {
        latest.put(Arrays.asList(review.item(), review.reviewer(), decision.browser()), review);
      }
      if (decision.adjustment() != null) {
        adjustments.add(decision.adjustment());
      }
    }
    return new Evidence(
        false,
        checks,
        judging == null ? List.of() : judging.result().verdicts(),
        judging == null ? List.of() : judging.result().reviews(),
        List.copyOf(latest.values()),
        adjustments);
  }
}
