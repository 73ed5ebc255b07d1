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
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What has passed a gateway so far, and whether the server has done its part. */
public final class Traffic {
  private static final Duration STALL = Duration.ofSeconds(5);
  private static final Set<Integer> NEVER_MENDED = Set.of(401, 402, 403, 404);
  private static final Pattern KILL = Pattern.compile("(\\\\n|\\b)(p?kill|killall)\\s");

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
  private boolean orderedKill;
  private @Nullable String openingOverflow;
  private @Nullable Exchange doubted;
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

  /** A request refused as bad, with no good reply since. Some servers report a crash that way. */
  public synchronized Optional<Exchange> doubted() {
    return Optional.ofNullable(doubted);
  }

  /** The server's complaint, if the agent's first request was already too long for it. */
  public synchronized Optional<String> openingOverflow() {
    return Optional.ofNullable(openingOverflow);
  }

  /** Whether the model's last reply held a command that kills processes. */
  public synchronized boolean orderedKill() {
    return orderedKill;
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
    orderedKill =
        reply.toolCalls().stream().anyMatch(tool -> KILL.matcher(tool.arguments()).find());
    if (!answered && reply.overflow()) {
      openingOverflow = server.complaint(status, exchange.reply());
    }
    boolean gaveUp =
        call.hungUp() && !killingAgent && (status == 0 || call.lastSilence().compareTo(STALL) > 0);
    if ((status == 200 && (reply.completed() || (call.hungUp() && !gaveUp)))
        || reply.overflow()
        || reply.garbledToolCall()) {
      answered = true;
      doubted = reply.completed() ? null : doubted;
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
    // Once a conversation has worked, the model may have put something bad into it.
    if (answered && Set.of(400, 413, 422).contains(status)) {
      doubted = exchange;
    } else {
      faultsBySession.putIfAbsent(session, new Fault(complaint, exchange.started(), Instant.now()));
    }
  }
}
