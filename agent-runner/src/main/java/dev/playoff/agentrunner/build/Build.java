package dev.playoff.agentrunner.build;

import com.google.common.collect.Comparators;
import dev.playoff.agentrunner.agent.AgentRun;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.agentrunner.agent.Workspace;
import dev.playoff.agentrunner.gpu.Gpus;
import dev.playoff.agentrunner.gpu.Host;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.worker.Attempt;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.Loaded;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ServerDown;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One attempt's use of the server: load, cool down, run the agent, and keep what it left. */
final class Build {
  /** Among a build's files: the end of what the agent printed. */
  static final String OUTPUT = "agent.log";

  private static final Logger LOG = LoggerFactory.getLogger(Build.class);
  private static final int MOST_OUTPUT_KEPT = 1 << 20;

  /**
   * The agent gets its prompt this early, so that its first request is ready when the server is.
   */
  private static final Duration HEAD_START = Duration.ofSeconds(2);

  private final Attempt attempt;
  private final Workspace workspace;
  private final AgentSettings settings;
  private final Model model;
  private final Budget budget;
  private final Outbox outbox;
  private final CoolDown coolDown;

  Build(
      Attempt attempt, Workspace workspace, AgentSettings settings, Budget budget, Outbox outbox) {
    this.attempt = attempt;
    this.workspace = workspace;
    this.settings = settings;
    model = attempt.campaign().model(attempt.entry());
    this.budget = budget;
    this.outbox = outbox;
    coolDown = new CoolDown(attempt, attempt.campaign().server(model));
  }

  /**
   * Throws {@link ServerDown} only before the clock has started.
   *
   * @param contexts the sizes seen so far by model, with which an agent can start before its model
   * @return false if the lease was lost before the clock started, or through an outage
   */
  boolean run(Turn turn, Map<Model, Integer> contexts) throws IOException, InterruptedException {
    budget.refresh();
    budget.requireSomeLeft();
    ModelServer server = turn.connect();
    if (!turn.held()) {
      return false;
    }
    String id = server.resolve(model.id());
    Instant cool = coolDown.end();
    Instant began = Instant.now();
    AgentRun.Seat seat = new AgentRun.Seat(server, id, turn::held, budget::requireSomeLeft);
    try (AgentRun run =
        new AgentRun(settings, attempt.campaign().builds(), workspace, seat, this::record)) {
      Integer seen = contexts.get(model);
      run.startAhead(
          Context.of(model, seen == null ? server.contextInAdvance(id).orElse(null) : seen));
      attempt.report("loading the model", null);
      Loaded loaded = server.loadAlone(id);
      Context.requireKnown(model, server, loaded.context());
      Context context = Context.of(model, loaded.context()).requireRoom(model, server);
      contexts.put(model, context.size());
      run.startAhead(context);
      coolDown.await(cool.minus(HEAD_START));
      server.ping(id, settings.patience());
      if (!turn.held()) {
        return false;
      }
      outbox.finish(workspace.folder(), timed(run, server, loaded, context, cool));
      return true;
    } catch (OurFailure e) {
      if (!turn.held()
          && attempt
              .bucket()
              .lastTrouble()
              .filter(last -> last.time().isAfter(began))
              .isPresent()) {
        return false;
      }
      throw e;
    }
  }

  /** The result, with its snapshot still empty. */
  private BuildResult timed(
      AgentRun run, ModelServer server, Loaded loaded, Context context, Instant cool)
      throws IOException, InterruptedException {
    Round round = attempt.campaign().round(attempt.entry());
    boolean here = Host.serves(server.server().url());
    try (GpuRecording gpus =
        new GpuRecording(outbox, here ? Gpus.ofThisMachine()::sample : List::of)) {
      Instant start = Comparators.max(Instant.now(), cool);
      run.notBefore(start);
      attempt.report(Note.BUILDING, start.plus(round.timeLimit()));
      AgentRun.Outcome outcome =
          run.run(
              context,
              Prompt.of(round, model.alias(), workspace.inside(), start),
              round.timeLimit());
      Map<String, String> conditions = new TreeMap<>(loaded.conditions());
      conditions.put("model", model.id());
      conditions.put("agent", outcome.agent());
      conditions.put("hardware", here ? Host.hardware(gpus.samples()) : "");
      conditions.values().removeIf(String::isEmpty);
      conditions.putIfAbsent("thinking", outcome.reasoned() ? "seen in replies" : "not seen");
      return new BuildResult(
          outcome.ending(),
          outcome.why(),
          outcome.duration(),
          new Snapshot(List.of(), List.of()),
          workspace.inside(),
          context.size(),
          conditions);
    } finally {
      noteEnd();
    }
  }

  /** Neither of these is worth a build, or may hide why one failed. */
  private void noteEnd() {
    try {
      try {
        coolDown.begin();
      } finally {
        outbox.put(OUTPUT, workspace.outputTail(MOST_OUTPUT_KEPT));
      }
    } catch (IOException | UncheckedIOException | OurFailure e) {
      LOG.debug("The end of {} was not noted", attempt.job().key(), e);
    }
  }

  private void record(Exchange exchange) {
    budget.charge(exchange);
    outbox.write(exchange.file(), exchange);
    try {
      budget.save();
    } catch (OurFailure e) {
      LOG.debug("The spending will be saved later", e);
    }
  }
}
