package dev.playoff.core.worker;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Results;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One try at a job, and all that the work may use. */
public final class Attempt {
  private final Bucket bucket;
  private final Campaign campaign;
  private final Job job;
  private final int number;
  private final Path folder;
  private final BooleanSupplier rivalled;
  private final Runnable reported;
  private @Nullable Runnable onceStored;
  private volatile Instant cutOff = Instant.EPOCH;
  private volatile Note activity = new Note("starting", Instant.now(), null);

  /**
   * @param folder an empty local folder, which is removed once the result is stored
   */
  public Attempt(Bucket bucket, Campaign campaign, Job job, int number, Path folder) {
    this(bucket, campaign, job, number, folder, () -> false, () -> {});
  }

  Attempt(
      Bucket bucket,
      Campaign campaign,
      Job job,
      int number,
      Path folder,
      BooleanSupplier rivalled,
      Runnable reported) {
    this.rivalled = rivalled;
    this.reported = reported;
    this.bucket = bucket;
    this.campaign = campaign;
    this.job = job;
    this.number = number;
    this.folder = folder;
  }

  public Bucket bucket() {
    return bucket;
  }

  public Results results() {
    return new Results(bucket);
  }

  public Campaign campaign() {
    return campaign;
  }

  public Job job() {
    return job;
  }

  public EntryId entry() {
    return job.entry();
  }

  public Path folder() {
    return folder;
  }

  /** The key of one of this attempt's own files. */
  public String file(String name) {
    return job.files(number) + name;
  }

  /** Says, for the progress screens, what the attempt is doing and by when it will be over. */
  public void report(String doing, @Nullable Instant deadline) {
    activity = new Note(doing, activity.attemptStarted(), deadline);
    try {
      beat();
    } catch (OurFailure expected) {
      // The next beat carries it.
    }
    reported.run();
  }

  /** For work that is dear, after a wait in which another attempt may have come back to life. */
  public void giveWayToRivals() {
    if (rivalled.getAsBoolean()) {
      throw new Overtaken();
    }
  }

  /**
   * Says that the result to come is whole, so that it is stored even if the process is stopping.
   *
   * @param onceStored removes what the work has kept in case it is not
   */
  public void finish(Runnable onceStored) {
    this.onceStored = onceStored;
  }

  /** Stores the result, unless the job has one. */
  public void store(Result result) {
    results().store(job, number, result);
    if (onceStored != null) {
      onceStored.run();
    }
  }

  public Note activity() {
    return activity;
  }

  /** Returns false if another worker has begun the same attempt. */
  boolean claim() {
    return bucket.create(Mark.RUNNING.key(job, number), activity);
  }

  synchronized void beat() {
    try {
      bucket.write(Mark.RUNNING.key(job, number), activity);
    } catch (OurFailure e) {
      cutOff = Instant.now();
      throw e;
    }
  }

  boolean finished() {
    return onceStored != null;
  }

  /**
   * Ends with a failure, which counts unless the bucket was away or another attempt has the job.
   */
  void fail(String cause, Instant since) {
    beat();
    end(cutOff.isAfter(since) || rivalled.getAsBoolean() ? Mark.RETURNED : Mark.FAILED, cause);
  }

  void end(Mark mark, String why) {
    bucket.write(mark.key(job, number), new Note(why, activity.attemptStarted(), null));
  }
}
