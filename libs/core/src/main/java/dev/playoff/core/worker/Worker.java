package dev.playoff.core.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Heartbeat;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Revisions;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * The one worker loop: run a job unless that is needless, store its result, publish what has become
 * due. The caller then acknowledges the message. It may die at any point, and nothing is lost.
 */
public final class Worker {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

  private static final long LEAST_FREE_BYTES = 64L << 20;
  private static final int LONGEST_REST_IN_BEATS = 20;

  /** The loop's steps, in order. */
  public enum Stage {
    TAKEN,
    CLAIMED,
    RAN,
    STORED,
    PUBLISHED
  }

  private final Bucket bucket;
  private final Campaigns campaigns;
  private final JobQueue queue;
  private final Pulse pulse;
  private final Path scratch;
  private final Consumer<Stage> reached;
  private final AtomicLong changes = new AtomicLong();

  /**
   * @param scratch where attempts get their local folders; its parent must exist
   */
  public Worker(Bucket bucket, JobQueue queue, Pulse pulse, Path scratch) {
    this(bucket, queue, pulse, scratch, stage -> LOG.debug("{}", stage));
  }

  Worker(Bucket bucket, JobQueue queue, Pulse pulse, Path scratch, Consumer<Stage> reached) {
    this.bucket = bucket;
    this.campaigns = new Campaigns(bucket);
    this.queue = queue;
    this.pulse = pulse;
    this.scratch = scratch;
    this.reached = reached;
  }

  /** Handles one message. An interrupt hands the job back; other trouble is left to the sweep. */
  public void handle(String key, Step step, StepWork work) {
    try (MDC.MDCCloseable unused = MDC.putCloseable("job", key)) {
      Job job = Job.parse(key);
      reached.accept(Stage.TAKEN);
      Optional<Campaign> campaign =
          campaigns
              .find(job.entry().campaign())
              .filter(found -> job.step() == step && plan(found).covers(job.entry()));
      if (campaign.isEmpty()) {
        return;
      }
      Plan before = onceItsWorkerBeatsOrExpires(campaign.get(), job);
      if (before.state(job) != State.READY) {
        publishAfter(before, job);
        return;
      }
      attempt(
          new Revisions(bucket).campaignOf(job).orElse(campaign.get()),
          job,
          before.ledger().of(job).attempts() + 1,
          work);
      publishAfter(plan(campaign.get()), job);
      restWhileTheDiskIsFull();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException | RuntimeException e) {
      LOG.warn("Left {} to the sweep", key, e);
    }
  }

  /** Grows whenever one of this worker's attempts begins, reports or ends. */
  public long changes() {
    return changes.get();
  }

  private Plan plan(Campaign campaign) {
    return new Plan(campaign, Ledger.onDemand(bucket), pulse.through(bucket));
  }

  /**
   * A dead worker's message can come back just before its attempt expires, and must not be dropped.
   */
  private Plan onceItsWorkerBeatsOrExpires(Campaign campaign, Job job) throws InterruptedException {
    Plan plan = plan(campaign);
    Instant recently = Instant.now().minus(pulse.beat().multipliedBy(3));
    while (plan.state(job) == State.RUNNING
        && plan.ledger().of(job).lastBeat().isBefore(recently)) {
      Thread.sleep(pulse.beat().toMillis() / 4);
      plan = plan(campaign);
    }
    return plan;
  }

  private void attempt(Campaign campaign, Job job, int number, StepWork work)
      throws IOException, InterruptedException {
    Path folder = scratch.resolve(UUID.randomUUID().toString());
    Attempt attempt =
        new Attempt(
            bucket,
            campaign,
            job,
            number,
            folder,
            () -> plan(campaign).rivalled(job, number),
            changes::incrementAndGet);
    if (!attempt.claim()) {
      return;
    }
    reached.accept(Stage.CLAIMED);
    changes.incrementAndGet();
    try (Heartbeat unused = new Heartbeat("attempt", pulse.beat(), attempt::beat)) {
      Files.createDirectories(folder);
      Result result = work.run(attempt);
      // Work that was cut short by a stop may look finished.
      if (Thread.interrupted() && !attempt.finished()) {
        throw new InterruptedException();
      }
      // So may work whose programs could not write.
      if (!attempt.finished() && diskIsFull()) {
        throw new OurFailure("The disk that holds " + scratch + " is full.");
      }
      reached.accept(Stage.RAN);
      Failsafe.with(untilTheStoreIsBack()).run(() -> attempt.store(result));
      reached.accept(Stage.STORED);
      LOG.info("Attempt {} is done", number);
    } catch (Overtaken e) {
      attempt.end(Mark.RETURNED, String.valueOf(e.getMessage()));
    } catch (IOException | InterruptedException | RuntimeException | StackOverflowError e) {
      if (Thread.interrupted()
          || Throwables.getCausalChain(e).stream()
              .anyMatch(InterruptedException.class::isInstance)) {
        attempt.end(Mark.RETURNED, "Its worker was stopped.");
        throw new InterruptedException();
      }
      LOG.warn("Attempt {} failed", number, e);
      String cause =
          e instanceof OurFailure || e instanceof BadInput
              ? String.valueOf(e.getMessage())
              : e.toString();
      Instant recently = Instant.now().minus(pulse.expiry());
      Failsafe.with(untilTheStoreIsBack()).run(() -> attempt.fail(cause, recently));
    } finally {
      changes.incrementAndGet();
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  /** Otherwise it would fail every job of the queue, faster than sound workers can take them. */
  private void restWhileTheDiskIsFull() throws InterruptedException {
    for (int beats = 0; beats < LONGEST_REST_IN_BEATS && diskIsFull(); beats++) {
      Thread.sleep(pulse.beat().toMillis());
    }
  }

  private boolean diskIsFull() {
    return requireNonNull(scratch.getParent()).toFile().getUsableSpace() < LEAST_FREE_BYTES;
  }

  private void publishAfter(Plan plan, Job job) {
    plan.dueAfter(job).forEach(due -> queue.offer(plan, due));
    queue.announce(job);
    reached.accept(Stage.PUBLISHED);
  }

  /** An hour's build must not be lost because the store was away for a minute. */
  private RetryPolicy<Object> untilTheStoreIsBack() {
    return RetryPolicy.builder()
        .handle(OurFailure.class)
        .withDelay(pulse.beat())
        .withMaxRetries(-1)
        .build();
  }
}
