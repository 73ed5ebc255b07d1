package dev.playoff.core.lease;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Server;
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

  public Leases(Bucket bucket, Pulse pulse) {
    this.bucket = bucket;
    this.pulse = pulse;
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
              .claimNext(pulse, purpose)
              .map(generation -> new Lease(generation, lock.get(), pulse, asked));
      return lease;
    } finally {
      if (lease.isEmpty()) {
        lock.get().close();
      }
    }
  }
}
