package dev.playoff.agentrunner.build;

import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.agentrunner.agent.Workspace;
import dev.playoff.agentrunner.engine.Engines;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.worker.Attempt;
import dev.playoff.core.worker.StepWork;
import dev.playoff.models.server.ServerDown;
import dev.playoff.sandbox.Bubblewrap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The agent-runner's step. Several threads may share one. */
public final class BuildWork implements StepWork {
  /** A model that takes its server down each time it loads must not hold up the others. */
  private static final int MOST_FALLS = 3;

  private final Leases leases;
  private final Path dataFolder;
  private final AgentSettings settings;
  private final Engines engines;
  private final Map<Model, Integer> contexts = new ConcurrentHashMap<>();

  public BuildWork(Leases leases, Path dataFolder) {
    this(leases, dataFolder, AgentSettings.ofThisMachine());
  }

  public BuildWork(Leases leases, Path dataFolder, AgentSettings settings) {
    this.leases = leases;
    this.dataFolder = dataFolder;
    this.settings = settings;
    engines = new Engines(dataFolder, settings.variables());
  }

  @Override
  public BuildResult run(Attempt attempt) throws IOException, InterruptedException {
    Outbox outbox = new Outbox(attempt, dataFolder);
    Budget budget = new Budget(attempt);
    boolean finished = outbox.finishedEarlier();
    for (int falls = 0; !finished; ) {
      try {
        finished = fromCleanFolder(attempt, budget, outbox);
      } catch (ServerDown e) {
        if (++falls == MOST_FALLS) {
          throw new OurFailure("Each time that this model loads: " + e.getMessage(), e);
        }
      }
      Outbox.patiently(budget::save);
      if (!finished) {
        outbox.withdraw();
      }
    }
    return outbox.deliver();
  }

  /** False if the lease was lost in a way that uses up no attempt. */
  private boolean fromCleanFolder(Attempt attempt, Budget budget, Outbox outbox)
      throws IOException, InterruptedException {
    Bubblewrap.probe();
    String folder = attempt.campaign().builds().folderOf(attempt.entry());
    try (Workspace workspace = new Workspace(attempt.folder(), folder)) {
      Optional<EntryId> previous = attempt.campaign().previous(attempt.entry());
      if (previous.isPresent()) {
        attempt.results().unpackSnapshot(previous.get(), workspace.folder());
      }
      Build build = new Build(attempt, workspace, settings, budget, outbox);
      try (Turn turn = new Turn(attempt, leases, engines, settings.variables())) {
        attempt.giveWayToRivals();
        return build.run(turn, contexts);
      }
    }
  }
}
