package dev.playoff.agentrunner.qualification;

import com.google.common.io.Closer;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.agentrunner.engine.Engines;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Leases;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ModelServers;
import dev.playoff.models.server.ServerDown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Holds every model to the same requirements, one model at a time. */
public final class Qualification {
  private final Map<Model, Server> models;
  private final List<Requirement> requirements;
  private final int repeats;

  Qualification(Map<Model, Server> models, List<Requirement> requirements, int repeats) {
    this.models = models;
    this.requirements = requirements;
    this.repeats = repeats;
  }

  /**
   * @param dataFolder where the command that is owed after an engine outlives a crash
   * @param findings gets each as soon as it is known
   */
  public void run(AgentSettings settings, Path dataFolder, Consumer<Finding> findings)
      throws IOException, InterruptedException {
    Engines engines = new Engines(dataFolder, settings.variables());
    Examination examination = new Examination(requirements, repeats, settings, findings);
    models.keySet().stream().map(Model::engine).filter(Objects::nonNull).forEach(engines::named);
    try (Closer locks = Closer.create()) {
      for (Server server : new LinkedHashSet<>(models.values())) {
        locks.register(
            Leases.tryHostLock(server)
                    .orElseThrow(
                        () -> new OurFailure(server.url() + " is in use by a build. Try later."))
                ::close);
        restore(engines, server);
      }
      onUsualServers(examination, settings);
      // These go last, so that nothing waits for a usual server to come back.
      for (Map.Entry<Model, Server> each : models.entrySet()) {
        String engine = each.getKey().engine();
        if (engine != null) {
          try {
            examination.of(each.getKey(), () -> engines.start(engine, each.getValue()));
          } finally {
            restore(engines, each.getValue());
          }
        }
      }
    }
  }

  /** Every name is looked up before the first trial, so that a slip costs no time. */
  private void onUsualServers(Examination examination, AgentSettings settings)
      throws InterruptedException {
    Map<Model, ModelServer> found = new LinkedHashMap<>();
    for (Map.Entry<Model, Server> each : models.entrySet()) {
      if (each.getKey().engine() == null) {
        ModelServer server = connect(each.getValue(), settings);
        server.resolve(each.getKey().id());
        found.put(each.getKey(), server);
      }
    }
    List<String> residents =
        requirements.stream()
            .map(Requirement::resident)
            .filter(Objects::nonNull)
            .flatMap(residence -> residence.models().stream())
            .toList();
    Optional<ModelServer> shared =
        residents.isEmpty()
            ? Optional.empty()
            : Optional.of(connect(models.values().iterator().next(), settings));
    shared.ifPresent(server -> residents.forEach(server::resolve));
    for (Map.Entry<Model, ModelServer> each : found.entrySet()) {
      examination.of(each.getKey(), each::getValue);
    }
    if (shared.isPresent()) {
      examination.ofResidence(shared.get());
    }
  }

  private static void restore(Engines engines, Server server) {
    if (!engines.end(server)) {
      throw new OurFailure(
          "The command after an engine fails. Mend or delete " + engines.owed(server) + ".");
    }
  }

  private static ModelServer connect(Server server, AgentSettings settings)
      throws InterruptedException {
    try {
      return ModelServers.connect(server, settings.variables());
    } catch (ServerDown e) {
      throw new OurFailure(e.getMessage() + " Start it, or mend 'server' in the file.", e);
    }
  }
}
