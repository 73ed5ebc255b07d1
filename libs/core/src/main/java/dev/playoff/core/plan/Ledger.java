package dev.playoff.core.plan;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The histories of a campaign's jobs, from a listing of keys alone. Not for several threads. */
public final class Ledger {
  private final Function<Job, Map<String, Instant>> source;
  private final Map<Job, History> histories = new HashMap<>();

  Ledger(Function<Job, Map<String, Instant>> source) {
    this.source = source;
  }

  /** Lists the whole campaign now. */
  public static Ledger whole(Bucket bucket, String campaign) {
    Map<String, Map<String, Instant>> folders = byFolder(bucket, Job.prefix(campaign));
    return new Ledger(job -> folders.getOrDefault(job.key(), Map.of()));
  }

  /** Lists each job when it is first asked for, which suits a caller that needs few. */
  public static Ledger onDemand(Bucket bucket) {
    return new Ledger(job -> byFolder(bucket, job.key() + "/").getOrDefault(job.key(), Map.of()));
  }

  public History of(Job job) {
    return histories.computeIfAbsent(job, wanted -> new History(wanted, source.apply(wanted)));
  }

  /** The revision of a step that counts for the entry's score. */
  public Job current(EntryId entry, Step step) {
    return new Job(entry, step);
  }

  private static Map<String, Map<String, Instant>> byFolder(Bucket bucket, String prefix) {
    Map<String, Map<String, Instant>> folders = new HashMap<>();
    for (Bucket.Listed listed : bucket.list(prefix)) {
      int slash = listed.key().lastIndexOf('/');
      folders
          .computeIfAbsent(listed.key().substring(0, slash), folder -> new HashMap<>())
          .put(listed.key().substring(slash + 1), listed.modified());
    }
    return folders;
  }
}
