package dev.playoff.core.lease;

import dev.playoff.core.bucket.Bucket;
import java.time.Duration;
import java.time.Instant;

/**
 * How a process shows that it is alive: it rewrites an object in the bucket at every beat.
 *
 * @param epoch no beat from before this time counts. A process that has the bucket to itself sets
 *     it to its own start, and need not wait for its dead predecessor to expire.
 * @param outage when the bucket was last out of reach; silence until then means nothing
 */
public record Pulse(Duration beat, Instant epoch, Instant outage) {
  public Pulse(Duration beat, Instant epoch) {
    this(beat, epoch, Instant.EPOCH);
  }

  /** This pulse for a reader of that bucket, who may just have seen it fail. */
  public Pulse through(Bucket bucket) {
    return new Pulse(beat, epoch, bucket.lastTrouble().map(Bucket.Trouble::time).orElse(outage));
  }

  /** For a bucket that several processes share. */
  public static final Pulse SHARED = new Pulse(Duration.ofSeconds(3), Instant.EPOCH);

  /** The silence after which a process is taken for dead. */
  public Duration expiry() {
    return beat.multipliedBy(5);
  }

  public boolean alive(Instant lastBeat, Instant now) {
    return !lastBeat.isBefore(epoch)
        && (lastBeat.isAfter(outage) ? lastBeat : outage).plus(expiry()).isAfter(now);
  }
}
