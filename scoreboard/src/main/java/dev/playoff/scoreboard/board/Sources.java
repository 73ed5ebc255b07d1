package dev.playoff.scoreboard.board;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Step;
import dev.playoff.scoreboard.standings.EntryResults;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an entry's score is derived from, as far as a listing tells. Results and decisions never
 * change, so equal sources give an equal score.
 *
 * @param revisions for each step, the revision whose result counts, or 0 if there is none yet
 * @param decisions how many people have made
 */
public record Sources(
    List<Integer> revisions, EntryResults.@Nullable Failure failure, int decisions) {
  static final Sources NONE = new Sources(List.of(0, 0, 0, 0), null, 0);

  static Sources of(Bucket bucket, Plan plan, EntryId entry, int decisions) {
    List<Integer> revisions =
        Stream.of(Step.values())
            .map(step -> plan.ledger().current(entry, step))
            .map(job -> plan.ledger().of(job).done() ? job.revision() : 0)
            .toList();
    return new Sources(
        revisions,
        revisions.contains(0) ? EntryResults.Failure.of(bucket, plan, entry) : null,
        decisions);
  }

  public boolean has(Step step) {
    return revisions.get(step.ordinal()) > 0;
  }

  /** Whether nothing more happens without a retry. */
  public boolean ended() {
    return failure != null || !revisions.contains(0);
  }

  /** The first step that has no result. Ask only of an entry that has not ended. */
  public Step next() {
    return Step.values()[revisions.indexOf(0)];
  }
}
