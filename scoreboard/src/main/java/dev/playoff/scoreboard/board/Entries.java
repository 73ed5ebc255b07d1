package dev.playoff.scoreboard.board;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.scoreboard.standings.DecisionLog;
import dev.playoff.scoreboard.standings.EntryResults;
import dev.playoff.scoreboard.standings.Standing;
import dev.playoff.scoreboard.standings.Standings;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads single entries in full, and keeps the results that were asked for last. */
final class Entries {
  private final Results results;
  private final DecisionLog decisions;
  private final Cache<Job, Stored<?>> recent = CacheBuilder.newBuilder().maximumSize(400).build();

  Entries(Bucket bucket) {
    results = new Results(bucket);
    decisions = new DecisionLog(bucket);
  }

  DecisionLog decisions() {
    return decisions;
  }

  Standing standing(Campaign campaign, EntryId entry, Function<EntryId, Sources> sources) {
    return Standings.one(campaign, entry, wanted -> read(wanted, sources.apply(wanted)));
  }

  private EntryResults read(EntryId entry, Sources sources) {
    return new EntryResults(
        result(entry, sources, Step.BUILD, BuildResult.class),
        result(entry, sources, Step.METRICS, MetricsResult.class),
        result(entry, sources, Step.PLAYTEST, PlaytestResult.class),
        result(entry, sources, Step.JUDGING, JudgingResult.class),
        sources.decisions() == 0 ? List.of() : decisions.read(entry),
        sources.failure());
  }

  @SuppressWarnings("unchecked") // A job's step fixes its result's type.
  <R extends Result> @Nullable Stored<R> result(
      EntryId entry, Sources sources, Step step, Class<R> type) {
    Integer revision = sources.revisions().get(step);
    return revision == null
        ? null
        : (Stored<R>)
            recent
                .asMap()
                .computeIfAbsent(new Job(entry, step, revision), job -> results.get(job, type));
  }
}
