package dev.playoff.core.lease;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** The right to use a model server, renewed in the background until it is closed or lost. */
public final class Lease implements AutoCloseable {
  private final Generations.Generation generation;
  private final HostLock lock;
  private final Duration validity;
  private final Heartbeat heartbeat;
  private volatile Instant validUntil;

  Lease(Generations.Generation generation, HostLock lock, Pulse pulse, Instant claimed) {
    this.generation = generation;
    this.lock = lock;
    // A beat shorter than others wait, so that the holder gives up before anyone takes over.
    validity = pulse.expiry().minus(pulse.beat());
    validUntil = claimed.plus(validity);
    heartbeat = new Heartbeat("lease", pulse.beat(), this::renew);
  }

  /** Once false, always false: the holder must stop using the server. */
  public boolean held() {
    return Instant.now().isBefore(validUntil);
  }

  @Override
  public void close() throws IOException {
    heartbeat.close();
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
}
