package dev.playoff.app.progress;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.History;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.table.TextTable;

/** What a job is doing, in a few words. */
public final class JobWords {
  private JobWords() {}

  static String of(Bucket bucket, Plan plan, Job job) {
    History history = plan.ledger().of(job);
    return switch (plan.state(job)) {
      case WAITING -> "";
      case READY -> "queued";
      case RUNNING -> history.activity(bucket).map(Note::text).orElse("starting");
      case BACKING_OFF -> "trying again: " + history.cause(bucket);
      case DONE -> "done";
      case ERROR -> "error: " + history.cause(bucket);
      case HELD_UP -> "held up";
    };
  }

  /** The job's name and what it is doing. */
  public static String line(Bucket bucket, Plan plan, Job job) {
    EntryId entry = job.entry();
    return TextTable.harmless(
        String.join(
            " ",
            entry.contest(),
            entry.round(),
            entry(plan.campaign(), entry),
            job.step().word() + ":",
            of(bucket, plan, job)));
  }

  static String entry(Campaign campaign, EntryId entry) {
    return entry.model() + (campaign.repeats() > 1 ? " #" + entry.repeat() : "");
  }

  static String title(Campaign campaign) {
    return "Campaign "
        + campaign.name()
        + (campaign.scripted() ? " (the contestants are scripted, not real models)" : "");
  }
}
