package dev.playoff.agentrunner.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.playoff.agentrunner.gateway.Gateway;
import dev.playoff.agentrunner.gateway.InternetProxy;
import dev.playoff.agentrunner.gateway.Traffic;
import dev.playoff.core.campaign.BuildRules;
import dev.playoff.core.document.Durations;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.BuildResult.Ending;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.ModelServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of an agent on one model, all on one thread. What the model is to blame for is an {@link
 * Outcome}; everything else is thrown.
 */
public final class AgentRun implements AutoCloseable {
  private static final Duration LOOK = Duration.ofMillis(200);
  private static final int KILLED = 128;
  private static final int LAST_SIGNAL = 64;

  /**
   * The model under test.
   *
   * @param held whether its user still holds the server
   * @param permission runs before each request, and throws to forbid it
   */
  public record Seat(ModelServer server, String id, BooleanSupplier held, Runnable permission) {
    /** With no lease and no budget. */
    public Seat(ModelServer server, String id) {
      this(server, id, () -> true, () -> {});
    }
  }

  /**
   * @param stopped whether a limit ended it, of time or any other
   * @param agent its name and version
   * @param reasoned whether any reply held reasoning
   */
  public record Outcome(
      Ending ending,
      boolean stopped,
      String why,
      Duration duration,
      String agent,
      boolean reasoned) {}

  private final Agent agent;
  private final BuildRules rules;
  private final Workspace workspace;
  private final Seat seat;
  private final Gateway gateway;
  private final Traffic traffic;
  private final ServerWatch serverWatch;
  private final Closer sockets = Closer.create();
  private @Nullable AgentProcess process;
  private @Nullable Context told;
  private volatile Instant opens = Instant.EPOCH;

  public AgentRun(
      AgentSettings settings,
      BuildRules rules,
      Workspace workspace,
      Seat seat,
      Consumer<Exchange> recorder)
      throws IOException {
    this.agent = Agent.of(rules, settings.agentFolders());
    this.rules = rules;
    this.workspace = workspace;
    this.seat = seat;
    if (rules.network() == BuildRules.Network.OPEN) {
      sockets.register(
          new InternetProxy(socket(AgentProcess.PROXY_SOCKET), seat.server().server().url())
              ::close);
    }
    gateway =
        new Gateway(
            socket(AgentProcess.GATEWAY_SOCKET),
            seat.server(),
            seat.id(),
            () -> {
              awaitOpening();
              requireSeat();
              seat.permission().run();
            },
            recorder);
    sockets.register(gateway::close);
    traffic = gateway.traffic();
    serverWatch = new ServerWatch(seat.server(), seat.id(), traffic, settings.patience());
  }

  /** Lets the agent start up while its model loads or cools. It does nothing without a prompt. */
  public void startAhead(Context context) throws IOException {
    if (agent.startsAhead() && !context.equals(told)) {
      start(context, "");
    }
  }

  /** The agent may get its prompt sooner, but its clock and its requests wait until then. */
  public void notBefore(Instant time) {
    opens = time;
  }

  /** When this returns or throws, nothing of the agent is alive. */
  public Outcome run(Context context, String prompt, Duration limit)
      throws IOException, InterruptedException {
    AgentProcess running =
        process != null && context.equals(told) ? process : start(context, prompt);
    LimitWatch limits = new LimitWatch(workspace, rules.limits());
    Optional<String> passed = Optional.empty();
    boolean ended = false;
    Duration duration = Duration.ZERO;
    Duration silence;
    try (running) {
      running.send(prompt);
      awaitOpening();
      long start = System.nanoTime();
      while (!ended && passed.isEmpty() && duration.compareTo(limit) < 0) {
        passed = limits.passed(running.processes(), traffic.recordedBytes());
        Duration left = limit.minusNanos(System.nanoTime() - start).plusMillis(1);
        ended = passed.isEmpty() && running.endsWithin(Comparators.min(LOOK, left));
        duration = Duration.ofNanos(System.nanoTime() - start);
        requireSeat();
        requireOpening(context);
        serverWatch.whileRunning();
      }
      silence = traffic.silence();
      if (!ended) {
        traffic.expectHangUps();
      }
    } finally {
      sockets.close();
    }
    workspace.unlock();
    passed = passed.isPresent() ? passed : limits.passedOnDisk();
    if (passed.isPresent()) {
      traffic.throwFailure();
      requireRequest("passed the limit of " + passed.get());
      return outcome(
          Ending.FINISHED, true, "Stopped at the limit of " + passed.get() + ".", duration);
    }
    requireOpening(context);
    serverWatch.afterwards();
    requireRequest(ended ? "ended with exit code " + running.exitCode() : "ran out of time");
    if (!ended) {
      serverWatch.afterTimeOut(limit, silence);
      return outcome(
          Ending.TIMED_OUT,
          true,
          "Stopped at the time limit of " + Durations.clock(limit) + ".",
          limit);
    }
    return ownEnd(running.exitCode(), duration);
  }

  private Outcome ownEnd(int exitCode, Duration duration) {
    int signal = exitCode - KILLED;
    if (signal > 0 && signal <= LAST_SIGNAL) {
      // An exit code does not tell who sent the signal, but the recording does.
      if (!traffic.orderedKill()) {
        throw new OurFailure("The agent was killed by signal " + signal + ".");
      }
      return outcome(Ending.FINISHED, false, "The model's own command killed the agent.", duration);
    }
    String how = exitCode == 0 ? "." : ", with exit code " + exitCode + ".";
    return outcome(Ending.FINISHED, false, "The agent ended by itself" + how, duration);
  }

  @Override
  public void close() throws IOException {
    if (process != null) {
      process.close();
    }
    sockets.close();
  }

  private AgentProcess start(Context context, String prompt) throws IOException {
    if (process != null) {
      process.close();
      workspace.forgetAgent();
    }
    process = new AgentProcess(agent, workspace, rules, context, prompt);
    told = context;
    return process;
  }

  private void awaitOpening() {
    Instant now = Instant.now();
    if (now.isBefore(opens)) {
      Uninterruptibles.sleepUninterruptibly(Duration.between(now, opens));
    }
  }

  /** A lease runs on the wall clock, so a host that sleeps loses it. */
  private void requireSeat() {
    if (!seat.held().getAsBoolean()) {
      throw new OurFailure(
          "The lease on the model server was lost in mid-build: this host was suspended, or the"
              + " bucket did not answer.");
    }
  }

  /** A model that has yet to say a word cannot have filled its context. */
  private void requireOpening(Context context) {
    Optional<String> complaint = traffic.openingOverflow();
    if (complaint.isPresent() && context.roomy()) {
      throw new OurFailure(
          ("The agent's first request does not fit the server's context (%s), which was taken to be"
                  + " %d tokens. Serve the model with that, or state its real 'context' in the campaign.")
              .formatted(complaint.get(), context.size()));
    }
  }

  /** A model that was never asked cannot be blamed. */
  private void requireRequest(String ending) throws IOException {
    if (traffic.requests() == 0) {
      String output =
          new String(workspace.outputTail(400), UTF_8)
              .replaceAll("\\e\\[[\\d;]*m", "")
              .replaceAll("[\\p{Cc}\\s]+", " ")
              .strip();
      throw new OurFailure(
          "The agent %s before it asked the model anything. Its last words: %s"
              .formatted(ending, output.isEmpty() ? "none" : output));
    }
  }

  private Outcome outcome(Ending ending, boolean stopped, String why, Duration duration) {
    return new Outcome(
        ending,
        stopped,
        why,
        Duration.ofMillis(duration.toMillis()),
        agent.identity(Ascii.truncate(traffic.userAgent(), 100, "")),
        traffic.reasoned());
  }

  private Path socket(String name) throws IOException {
    Path socket = workspace.kit().resolve(name);
    Files.deleteIfExists(socket);
    return socket;
  }
}
