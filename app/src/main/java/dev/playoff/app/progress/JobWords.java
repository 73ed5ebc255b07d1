package dev.playoff.app.progress;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.History;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.TimeLeft;
import dev.playoff.core.result.Job;
import dev.playoff.core.table.TextTable;
import java.util.List;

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

  /** How far the campaign has come, such as {@code 3 of 12 jobs, about 40:00 left}. */
  public static String tally(Plan plan, TimeLeft timeLeft) {
    List<Job> jobs = plan.jobs();
    return jobs.stream().filter(job -> plan.state(job).ended()).count()
        + " of "
        + jobs.size()
        + " jobs"
        + timeLeft.of(plan).map(left -> ", " + left).orElse("");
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
