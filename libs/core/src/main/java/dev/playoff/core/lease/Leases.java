package dev.playoff.core.lease;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.lease.Generations.Holder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * Gives a model server to one user at a time, across campaigns, processes and machines.
 *
 * <p>Each holder creates the next generation of the server's lease, so a conditional put is all
 * that the store has to offer.
 */
public final class Leases {
  private static final Duration RETRY = Duration.ofMillis(250);

  private final Bucket bucket;
  private final Pulse pulse;
  private final Duration term;

  /** With a term in which a store can restart, and the build in hand go on. */
  public Leases(Bucket bucket, Pulse pulse) {
    this(bucket, pulse, Duration.ofMinutes(2));
  }

  /**
   * @param term how long other hosts wait for a silent holder, which may only be cut off
   */
  public Leases(Bucket bucket, Pulse pulse, Duration term) {
    this.bucket = bucket;
    this.pulse = pulse;
    this.term = term;
  }

  /** Waits until one of the server's places is free, and takes it. */
  public Lease acquire(Server server, String purpose) throws IOException, InterruptedException {
    while (true) {
      for (int place = 1; place <= server.parallel(); place++) {
        Optional<Lease> lease = tryAcquire(server.name() + "." + place, purpose);
        if (lease.isPresent()) {
          return lease.get();
        }
      }
      Thread.sleep(RETRY.toMillis());
    }
  }

  /** Frees the places that a dead process of this host held, for which other hosts may wait. */
  public void releaseAbandoned(Server server) throws IOException {
    for (int place = 1; place <= server.parallel(); place++) {
      String name = server.name() + "." + place;
      try (HostLock lock = tryHostLock(name).orElse(null)) {
        if (lock != null) {
          new Generations(bucket, name)
              .releaseIfAbandoned(new Holder("abandoned", lock.identity()));
        }
      }
    }
  }

  /** The server's lock on this host alone, for a brief use that needs no bucket. */
  public static Optional<HostLock> tryHostLock(Server server) throws IOException {
    return tryHostLock(server.name() + ".1");
  }

  private static Optional<HostLock> tryHostLock(String name) throws IOException {
    return HostLock.tryTake(
        Path.of(System.getProperty("java.io.tmpdir"), "playoff-" + name + ".lock"));
  }

  private Optional<Lease> tryAcquire(String name, String purpose) throws IOException {
    Optional<HostLock> lock = tryHostLock(name);
    if (lock.isEmpty()) {
      return Optional.empty();
    }
    Optional<Lease> lease = Optional.empty();
    try {
      Instant asked = Instant.now();
      lease =
          new Generations(bucket, name)
              .claimNext(
                  renewed -> !renewed.isBefore(pulse.epoch()) && renewed.plus(term).isAfter(asked),
                  new Holder(purpose, lock.get().identity()))
              .map(generation -> new Lease(generation, lock.get(), pulse, term, asked));
      return lease;
    } finally {
      if (lease.isEmpty()) {
        lock.get().close();
      }
    }
  }
}
