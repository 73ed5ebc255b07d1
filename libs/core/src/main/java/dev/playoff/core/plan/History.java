package dev.playoff.core.plan;

import static java.util.Objects.requireNonNull;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What the bucket holds of one job.
 *
 * @param files the names in the job's folder, and when each was written
 */
public record History(Job job, Map<String, Instant> files) {
  private static final int MOST_FAILED_BUILDS = 2;
  private static final int MOST_FAILURES = 3;
  private static final int MOST_DEAD_WORKERS = 5;

  public boolean done() {
    return files.containsKey(Results.NAME);
  }

  /** How many attempts have begun. */
  public int attempts() {
    int count = 0;
    while (has(Mark.RUNNING, count + 1)) {
      count++;
    }
    return count;
  }

  public boolean has(Mark mark, int attempt) {
    return files.containsKey(mark.file(attempt));
  }

  /** The job's state by its own attempts, whatever other jobs it needs. */
  State state(Pulse pulse, Instant now) {
    if (done()) {
      return State.DONE;
    }
    if (alive(pulse, now).findAny().isPresent()) {
      return State.RUNNING;
    }
    int last = attempts();
    int failures = 0;
    int deadWorkers = 0;
    for (int attempt = last; attempt > 0 && !has(Mark.FORGIVEN, attempt); attempt--) {
      failures += has(Mark.FAILED, attempt) ? 1 : 0;
      deadWorkers += unended(attempt) ? 1 : 0;
    }
    if (failures >= (job.step() == Step.BUILD ? MOST_FAILED_BUILDS : MOST_FAILURES)
        || deadWorkers >= MOST_DEAD_WORKERS) {
      return State.ERROR;
    }
    boolean pausing =
        failures > 0
            && has(Mark.FAILED, last)
            && time(Mark.FAILED, last)
                .plus(pulse.beat().multipliedBy((long) failures * failures))
                .isAfter(now);
    return pausing ? State.BACKING_OFF : State.READY;
  }

  /** The attempts whose workers still beat. One that was taken for dead can come back. */
  IntStream alive(Pulse pulse, Instant now) {
    return IntStream.rangeClosed(1, attempts())
        .filter(attempt -> unended(attempt) && pulse.alive(time(Mark.RUNNING, attempt), now));
  }

  /** When a worker last showed that it is at the job. */
  public Instant lastBeat() {
    return IntStream.rangeClosed(1, attempts())
        .mapToObj(attempt -> time(Mark.RUNNING, attempt))
        .max(Comparator.naturalOrder())
        .orElse(Instant.EPOCH);
  }

  /** Why the last attempt gave no result. Ask only of a job that is an error or backing off. */
  public String cause(Bucket bucket) {
    int last = attempts();
    return bucket
        .read(Mark.FAILED.key(job, last), Note.class)
        .map(Note::text)
        .orElseGet(
            () ->
                "Its worker died "
                    + MOST_DEAD_WORKERS
                    + " times, last while: "
                    + activity(bucket).map(Note::text).orElse("starting"));
  }

  /** What the last attempt is doing, or was doing when it ended. */
  public Optional<Note> activity(Bucket bucket) {
    return bucket.read(Mark.RUNNING.key(job, attempts()), Note.class);
  }

  private boolean unended(int attempt) {
    return !has(Mark.FAILED, attempt)
        && !has(Mark.RETURNED, attempt)
        && !has(Mark.FORGIVEN, attempt);
  }

  private Instant time(Mark mark, int attempt) {
    return requireNonNull(files.get(mark.file(attempt)));
  }
}
