package dev.playoff.app.node;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.worker.StepWork;
import dev.playoff.core.worker.Topics;
import dev.playoff.core.worker.Worker;
import dev.playoff.logaggregator.MetricsWork;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/**
 * Hands Quarkus the parts that were made before it started, so that the first build need not wait.
 */
final class Beans {
  record Parts(Bucket bucket, Worker worker, Pulse pulse, Meters meters) {}

  private static final CompletableFuture<Parts> PARTS = new CompletableFuture<>();

  static void provide(Parts parts) {
    PARTS.complete(parts);
  }

  @Produces
  @Singleton
  Bucket bucket() {
    return PARTS.join().bucket();
  }

  @Produces
  @Singleton
  Worker worker() {
    return PARTS.join().worker();
  }

  @Produces
  @Singleton
  Pulse pulse() {
    return PARTS.join().pulse();
  }

  @Produces
  @Singleton
  @Named(Topics.METRICS)
  StepWork metrics() {
    return PARTS.join().meters().measuring(new MetricsWork());
  }
}
