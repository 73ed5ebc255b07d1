package dev.playoff.core.lease;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** The right to use a model server, renewed in the background until it is closed or lost. */
public final class Lease implements AutoCloseable {
  private final Generations.Generation generation;
  private final HostLock lock;
  private final Duration validity;
  private final Duration longestSleep;
  private final Heartbeat renewals;
  private final Heartbeat clock;
  private volatile Instant validUntil;
  private volatile Instant awakeUntil;

  Lease(
      Generations.Generation generation,
      HostLock lock,
      Pulse pulse,
      Duration term,
      Instant claimed) {
    this.generation = generation;
    this.lock = lock;
    // Shorter than others wait, so that the holder gives up before anyone takes over.
    validity = term.minus(term.dividedBy(8));
    validUntil = claimed.plus(validity);
    longestSleep = pulse.expiry().minus(pulse.beat());
    awakeUntil = Instant.now().plus(longestSleep);
    renewals = new Heartbeat("lease", pulse.beat(), this::renew);
    // On a thread of its own, since a renewal can hang for as long as the bucket does.
    clock = new Heartbeat("lease-clock", pulse.beat(), this::tick);
  }

  /**
   * Once false, always false: the holder must stop using the server. A process that was suspended
   * loses its lease early, since its model has lost that time.
   */
  public boolean held() {
    Instant now = Instant.now();
    return now.isBefore(validUntil) && now.isBefore(awakeUntil);
  }

  @Override
  public void close() throws IOException {
    renewals.close();
    clock.close();
    validUntil = Instant.EPOCH;
    try (lock) {
      generation.release();
    }
  }

  private void renew() {
    Instant asked = Instant.now();
    if (held()) {
      validUntil = generation.renew() && held() ? asked.plus(validity) : Instant.EPOCH;
    }
  }

  private void tick() {
    Instant now = Instant.now();
    if (now.isBefore(awakeUntil)) {
      awakeUntil = now.plus(longestSleep);
    }
  }
}
