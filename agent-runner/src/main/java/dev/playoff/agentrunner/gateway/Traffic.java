package dev.playoff.agentrunner.gateway;

import dev.playoff.core.entry.Exchange;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.server.ModelServer;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What has passed a gateway so far, and whether the server has done its part. */
public final class Traffic {
  private static final Duration STALL = Duration.ofSeconds(5);
  private static final Set<Integer> NEVER_MENDED = Set.of(401, 402, 403, 404);

  /** A failure of the server that no good reply has followed yet. */
  public record Fault(String complaint, Instant requested, Instant noticed) {}

  private final ModelServer server;
  private final Set<Call> calls = ConcurrentHashMap.newKeySet();
  private final Map<String, Fault> faultsBySession = new HashMap<>();
  private int requests;
  private int refusals;
  private long recordedBytes;
  private boolean answered;
  private boolean reasoned;
  private boolean killingAgent;
  private String userAgent = "";
  private Duration lost = Duration.ZERO;
  private @Nullable RuntimeException failure;

  Traffic(ModelServer server) {
    this.server = server;
  }

  public synchronized int requests() {
    return requests;
  }

  /** How many requests the server has failed or refused, for whatever reason. */
  public synchronized int refusals() {
    return refusals;
  }

  public synchronized long recordedBytes() {
    return recordedBytes;
  }

  /** Whether any reply held reasoning. */
  public synchronized boolean reasoned() {
    return reasoned;
  }

  /** What the agent called itself in its first request, before the model could do anything. */
  public synchronized String userAgent() {
    return userAgent;
  }

  /** The time that went into faults from which the agent recovered. */
  public synchronized Duration lost() {
    return lost;
  }

  public synchronized Optional<Fault> oldestFault() {
    return faultsBySession.values().stream().min(Comparator.comparing(Fault::noticed));
  }

  /** How long the server has said nothing on any waiting request; zero if none waits. */
  public Duration silence() {
    return calls.stream()
        .map(Call::silence)
        .filter(silence -> !silence.isZero())
        .min(Comparator.naturalOrder())
        .orElse(Duration.ZERO);
  }

  /** The agent is about to be killed, so its hanging up says nothing about the server. */
  public synchronized void expectHangUps() {
    killingAgent = true;
  }

  /** Throws what no retry of the agent's can mend. */
  public synchronized void throwFailure() {
    if (failure != null) {
      throw failure;
    }
  }

  Set<Call> calls() {
    return calls;
  }

  synchronized void fail(RuntimeException cause) {
    failure = failure == null ? cause : failure;
  }

  synchronized int next(Call call) {
    userAgent = requests == 0 ? call.header("User-Agent") : userAgent;
    return ++requests;
  }

  synchronized void ended(Call call, Exchange exchange) {
    Reply reply = Reply.parse(exchange.reply());
    int status = exchange.status();
    String session = call.header("x-session-id");
    recordedBytes += exchange.request().length() + exchange.reply().length();
    reasoned |= !reply.reasoning().isEmpty();
    boolean gaveUp =
        call.hungUp() && !killingAgent && (status == 0 || call.lastSilence().compareTo(STALL) > 0);
    if ((status == 200 && (reply.completed() || (call.hungUp() && !gaveUp))) || reply.overflow()) {
      answered = true;
      Optional.ofNullable(faultsBySession.remove(session))
          .ifPresent(
              fault -> lost = lost.plus(Duration.between(fault.requested(), exchange.started())));
    } else if (gaveUp) {
      refusals++;
      faultsBySession.putIfAbsent(
          session,
          new Fault("the agent gave up waiting for it", exchange.started(), Instant.now()));
    } else if (status != 0 || !call.hungUp()) {
      refusals++;
      refused(session, exchange, reply);
    }
  }

  private void refused(String session, Exchange exchange, Reply reply) {
    int status = exchange.status();
    String complaint =
        status == 0 || (status == 200 && reply.error() == null)
            ? "it hung up before the reply's end"
            : server.complaint(status, exchange.reply());
    if (NEVER_MENDED.contains(status)) {
      fail(new OurFailure("The model server refused a request: " + complaint));
    }
    // Once a conversation has worked, what makes it a bad request is what the model put into it.
    boolean modelsDoing = answered && Set.of(400, 413, 422).contains(status);
    if (!modelsDoing) {
      faultsBySession.putIfAbsent(session, new Fault(complaint, exchange.started(), Instant.now()));
    }
  }
}
