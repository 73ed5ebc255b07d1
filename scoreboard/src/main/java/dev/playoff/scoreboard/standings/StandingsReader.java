package dev.playoff.scoreboard.standings;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.scoreboard.amendment.Amendments;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/**
 * Reads standings from the bucket. Results never change, so a reader that is kept fetches each
 * once.
 */
public final class StandingsReader {
  /**
   * Fetching waits on the network, so it takes more threads than there are cores. They end when
   * idle.
   */
  private static final ForkJoinPool FETCHERS = new ForkJoinPool(8);

  private final Bucket bucket;
  private final DecisionLog decisions;
  private final Amendments amendments;
  private final Map<Job, Stored<?>> results = new ConcurrentHashMap<>();

  public StandingsReader(Bucket bucket) {
    this.bucket = bucket;
    decisions = new DecisionLog(bucket);
    amendments = new Amendments(bucket);
  }

  /** Several threads may call this, each with its own plan. */
  public Standings read(Plan plan) {
    String name = plan.campaign().name();
    fetch(
        plan.jobs().stream().filter(job -> done(plan, job) && !results.containsKey(job)).toList());
    Map<EntryId, List<Decision>> decided = decisions.read(name);
    return Standings.of(
        plan.campaign(),
        plan.finished(),
        entry ->
            new EntryResults(
                result(plan, entry, Step.BUILD),
                result(plan, entry, Step.METRICS),
                result(plan, entry, Step.PLAYTEST),
                result(plan, entry, Step.JUDGING),
                decided.getOrDefault(entry, List.of()),
                EntryResults.Failure.of(bucket, plan, entry)),
        amendments.of(name));
  }

  private void fetch(List<Job> jobs) {
    Results stored = new Results(bucket);
    try {
      jobs.stream()
          .map(
              job ->
                  CompletableFuture.runAsync(
                      () -> results.put(job, stored.get(job, type(job.step()))), FETCHERS))
          .toList()
          .forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw e;
    }
  }

  @SuppressWarnings("unchecked") // A job's step fixes its result's type.
  private <R extends Result> @Nullable Stored<R> result(Plan plan, EntryId entry, Step step) {
    Job job = plan.ledger().current(entry, step);
    return done(plan, job) ? (Stored<R>) results.get(job) : null;
  }

  private static boolean done(Plan plan, Job job) {
    return plan.state(job) == State.DONE;
  }

  private static Class<? extends Result> type(Step step) {
    return switch (step) {
      case BUILD -> BuildResult.class;
      case METRICS -> MetricsResult.class;
      case PLAYTEST -> PlaytestResult.class;
      case JUDGING -> JudgingResult.class;
    };
  }
}
