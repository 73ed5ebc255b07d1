package dev.playoff.core.plan;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.result.Job;
import java.time.Instant;
import java.util.List;

/** Gives each job that is an error its attempts anew. Results are never touched. */
public final class Retry {
  private Retry() {}

  /** Returns the jobs that can now run again. */
  public static List<Job> errors(Bucket bucket, Plan plan) {
    List<Job> errors = plan.jobs().stream().filter(job -> plan.state(job) == State.ERROR).toList();
    for (Job job : errors) {
      bucket.write(
          Mark.FORGIVEN.key(job, plan.ledger().of(job).attempts()),
          new Note("Retried.", Instant.now(), null));
    }
    return errors;
  }
}
