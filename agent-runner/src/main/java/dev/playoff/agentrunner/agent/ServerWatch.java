package dev.playoff.agentrunner.agent;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import dev.playoff.agentrunner.gateway.Traffic;
import dev.playoff.core.document.Durations;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ServerDown;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * Tells a slow model from a dead or frozen server. Silence alone proves nothing: a long prompt
 * takes minutes, and Ollama holds a tool call back until it is whole. Every method throws {@link
 * OurFailure} if the server is at fault.
 */
final class ServerWatch {
  // In units of the patience: 1, 2 and 20 minutes by default.
  private static final int SLOW_ANSWER = 4;
  private static final int LONGEST_FAULT = 8;
  private static final int LONGEST_SILENCE = 80;

  /** A time-out stands if the server cost the model less than this part of its time. */
  private static final int SLIGHT = 20;

  private final ModelServer server;
  private final String id;
  private final Traffic traffic;
  private final Duration patience;
  private final Duration pingPatience;
  private @Nullable CompletableFuture<Void> ping;
  private long lastPing = System.nanoTime();
  private int refusalsSeen;

  ServerWatch(ModelServer server, String id, Traffic traffic, Duration patience) {
    this.server = server;
    this.id = id;
    this.traffic = traffic;
    this.patience = patience;
    pingPatience = server.answersWhileBusy() ? patience : patience.multipliedBy(SLOW_ANSWER);
  }

  /** Never waits, so that the deadline is kept. */
  void whileRunning() {
    traffic.throwFailure();
    Duration silence = traffic.silence();
    // A retry that is under way may take its time.
    traffic
        .oldestFault()
        .filter(fault -> silence.isZero())
        .filter(
            fault ->
                fault.noticed().plus(patience.multipliedBy(LONGEST_FAULT)).isBefore(Instant.now()))
        .ifPresent(ServerWatch::unrecovered);

    if (silence.compareTo(patience.multipliedBy(LONGEST_SILENCE)) > 0) {
      throw frozen(silence);
    }
    if (ping != null && ping.isDone()) {
      awaitPing();
    }
    boolean quiet =
        silence.compareTo(pingPatience) > 0
            && System.nanoTime() - lastPing > pingPatience.toNanos();
    if (ping == null && (quiet || traffic.refusals() > refusalsSeen)) {
      startPing();
    }
  }

  /** For when the agent is dead and the gateway closed. */
  void afterwards() throws IOException, InterruptedException {
    traffic.throwFailure();
    traffic.oldestFault().ifPresent(ServerWatch::unrecovered);
    if (traffic.refusals() > refusalsSeen) {
      startPing();
    }
    awaitPing();
    Optional<Exchange> doubted = traffic.doubted();
    if (doubted.isPresent() && !modelsDoing(doubted.get())) {
      throw failed(server.complaint(doubted.get().status(), doubted.get().reply()));
    }
  }

  /**
   * @param silence how long the server had said nothing when the time was up
   */
  void afterTimeOut(Duration limit, Duration silence) throws InterruptedException {
    if (traffic.lost().compareTo(limit.dividedBy(SLIGHT)) > 0) {
      throw new OurFailure(
          "The time ran out after the model server's faults had cost "
              + Durations.clock(traffic.lost())
              + " of it.");
    }
    if (silence.compareTo(limit.dividedBy(2)) > 0
        || (silence.compareTo(limit.dividedBy(SLIGHT)) > 0 && !generates())) {
      throw frozen(silence);
    }
  }

  /** The conversation is to blame only if the server takes another, and still refuses this one. */
  private boolean modelsDoing(Exchange refused) throws IOException, InterruptedException {
    ObjectNode request = Json.MAPPER.readValue(refused.request(), ObjectNode.class);
    Duration wait = patience.multipliedBy(SLOW_ANSWER);
    try {
      return server.greet(id, wait) == 200 && server.probe(id, request, wait) == refused.status();
    } catch (ServerDown e) {
      return false;
    }
  }

  private boolean generates() throws InterruptedException {
    try {
      return server.generates(id, patience.multipliedBy(SLOW_ANSWER));
    } catch (ServerDown e) {
      return false;
    }
  }

  private void startPing() {
    refusalsSeen = traffic.refusals();
    lastPing = System.nanoTime();
    ping =
        CompletableFuture.runAsync(
            () -> {
              try {
                server.ping(id, pingPatience);
              } catch (ServerDown | InterruptedException e) {
                throw new CompletionException(e);
              }
            },
            task -> {
              Thread thread = new Thread(task, "ping");
              thread.setDaemon(true);
              thread.start();
            });
  }

  private void awaitPing() {
    try {
      if (ping != null) {
        ping.join();
        ping = null;
      }
    } catch (CompletionException e) {
      throw new OurFailure("In mid-build: " + Throwables.getRootCause(e).getMessage(), e);
    }
  }

  private static void unrecovered(Traffic.Fault fault) {
    throw failed(fault.complaint());
  }

  private static OurFailure failed(String complaint) {
    return new OurFailure("The model server failed in mid-build: " + complaint);
  }

  private static OurFailure frozen(Duration silence) {
    return new OurFailure(
        "The model server froze in mid-build: it said nothing for "
            + Durations.clock(silence)
            + ".");
  }
}
