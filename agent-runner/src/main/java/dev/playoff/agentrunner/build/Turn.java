package dev.playoff.agentrunner.build;

import dev.playoff.agentrunner.engine.Engines;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Lease;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.worker.Attempt;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ModelServers;
import dev.playoff.models.server.ServerDown;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;

/** A build's hold on its server: the lease, and the engine that its model needs. */
final class Turn implements AutoCloseable {
  private static final Duration RETRY = Duration.ofMillis(500);
  private static final Duration COMMAND_RETRY = Duration.ofSeconds(5);

  private final Attempt attempt;
  private final Server server;
  private final Engines engines;
  private final Map<String, String> variables;
  private final Lease lease;

  Turn(Attempt attempt, Leases leases, Engines engines, Map<String, String> variables)
      throws IOException, InterruptedException {
    this.attempt = attempt;
    this.server = attempt.campaign().server(attempt.entry());
    this.engines = engines;
    this.variables = variables;
    attempt.report("waiting for the server", null);
    lease = leases.acquire(server, attempt.job().key());
  }

  boolean held() {
    return lease.held();
  }

  /** Waits for as long as the server is down, so that the queue pauses and no attempt is used. */
  ModelServer connect() throws IOException, InterruptedException {
    while (!engines.end(server)) {
      attempt.report(
          "paused: the command after an engine fails. Mend or delete " + engines.owed(server),
          null);
      Thread.sleep(COMMAND_RETRY.toMillis());
    }
    Model model = attempt.campaign().model(attempt.entry());
    if (model.engine() == null) {
      return await();
    }
    attempt.report("starting the engine " + model.engine(), null);
    return engines.start(model.engine(), server);
  }

  @Override
  public void close() throws IOException {
    try (lease) {
      engines.end(server);
    } catch (OurFailure expected) {
      // A lease that cannot be given back expires.
    }
  }

  private ModelServer await() throws InterruptedException {
    for (boolean told = false; ; told = true) {
      try {
        return ModelServers.connect(server, variables);
      } catch (ServerDown e) {
        if (!told) {
          attempt.report("paused: " + e.getMessage(), null);
        }
        Thread.sleep(RETRY.toMillis());
      }
    }
  }
}
