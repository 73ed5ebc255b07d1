package dev.playoff.core.plan;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.time.Instant;
import java.util.List;

/** Gives each job that is an error its attempts anew. Results are never touched. */
public final class Retry {
  private Retry() {}

  /** The errors, less the builds of imported models, which only another import can supply. */
  public static List<Job> candidates(Plan plan) {
    return plan.jobs().stream()
        .filter(job -> plan.state(job) == State.ERROR)
        .filter(
            job ->
                job.step() != Step.BUILD
                    || !plan.campaign().server(job.entry()).equals(Server.IMPORTED))
        .toList();
  }

  /** Returns the jobs that can now run again. */
  public static List<Job> errors(Bucket bucket, Plan plan) {
    List<Job> errors = candidates(plan);
    for (Job job : errors) {
      bucket.write(
          Mark.FORGIVEN.key(job, plan.ledger().of(job).attempts()),
          new Note("Retried.", Instant.now(), null));
    }
    return errors;
  }
}
