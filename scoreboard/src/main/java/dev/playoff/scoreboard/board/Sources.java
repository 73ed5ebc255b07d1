package dev.playoff.scoreboard.board;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Maps;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import dev.playoff.scoreboard.standings.EntryResults;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an entry's score is derived from, as far as a listing tells. Results and decisions never
 * change, so equal sources give an equal score.
 *
 * @param revisions for each step that has a result, the revision that counts
 * @param decisions how many people have made
 */
public record Sources(
    Map<Step, Integer> revisions, EntryResults.@Nullable Failure failure, int decisions) {
  // Entries share a few of these, which keeps a pass over 10,000 of them short.
  private static final Interner<Map<Step, Integer>> REVISIONS = Interners.newWeakInterner();

  static final Sources NONE = new Sources(Map.of(), null, 0);

  public Sources {
    revisions = REVISIONS.intern(Maps.immutableEnumMap(revisions));
  }

  static Sources of(Bucket bucket, Plan plan, EntryId entry, int decisions) {
    Map<Step, Integer> revisions =
        Stream.of(Step.values())
            .map(step -> plan.ledger().current(entry, step))
            .filter(job -> plan.ledger().of(job).done())
            .collect(ImmutableMap.toImmutableMap(Job::step, Job::revision));
    boolean complete = revisions.size() == Step.values().length;
    return new Sources(
        revisions, complete ? null : EntryResults.Failure.of(bucket, plan, entry), decisions);
  }

  public boolean has(Step step) {
    return revisions.containsKey(step);
  }

  /** Whether nothing more happens without a retry. */
  public boolean ended() {
    return failure != null || revisions.size() == Step.values().length;
  }

  /** Whether it could not be built. */
  boolean unbuilt() {
    return !has(Step.BUILD) && ended();
  }

  /** The first step that has no result. Ask only of an entry that has not ended. */
  public Step next() {
    return Stream.of(Step.values()).filter(step -> !has(step)).findFirst().orElseThrow();
  }
}
