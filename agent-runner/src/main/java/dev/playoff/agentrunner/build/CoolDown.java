package dev.playoff.agentrunner.build;

import com.google.common.collect.Comparators;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.worker.Attempt;
import java.time.Duration;
import java.time.Instant;

/** The pause between two builds on a server, whichever campaigns or runners they belong to. */
final class CoolDown {
  private final Attempt attempt;
  private final String key;
  private final Duration length;

  CoolDown(Attempt attempt, Server server) {
    this.attempt = attempt;
    key = "servers/" + server.name() + "/last-build.json";
    // A server that takes several builds at once is never at rest.
    length = server.parallel() == 1 ? attempt.campaign().coolDown() : Duration.ZERO;
  }

  void begin() {
    attempt.bucket().write(key, Instant.now());
  }

  /** When it ends. Another runner's clock may be ahead of ours. */
  Instant end() {
    Instant now = Instant.now();
    return length.isZero()
        ? now
        : attempt
            .bucket()
            .read(key, Instant.class)
            .map(began -> Comparators.min(began, now).plus(length))
            .orElse(now);
  }

  void await(Instant end) throws InterruptedException {
    if (Instant.now().isBefore(end)) {
      attempt.report("cooling down", end);
      Thread.sleep(Math.max(0, Duration.between(Instant.now(), end).toMillis()));
    }
  }
}
