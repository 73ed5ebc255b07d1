package dev.playoff.agentrunner.qualification;

import com.google.common.io.Closer;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Leases;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ModelServers;
import dev.playoff.models.server.ServerDown;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds every model to the same requirements, one model at a time. */
public final class Qualification {
  private final Map<Model, Server> models;
  private final List<Requirement> requirements;
  private final int repeats;

  @FunctionalInterface
  private interface Try {
    Measurement once() throws IOException, InterruptedException;
  }

  Qualification(Map<Model, Server> models, List<Requirement> requirements, int repeats) {
    this.models = models;
    this.requirements = requirements;
    this.repeats = repeats;
  }

  /**
   * @param findings gets each as soon as it is known
   */
  public void run(AgentSettings settings, Consumer<Finding> findings)
      throws IOException, InterruptedException {
    try (Closer locks = Closer.create()) {
      Map<Server, ModelServer> servers = new LinkedHashMap<>();
      for (Server server : new LinkedHashSet<>(models.values())) {
        locks.register(
            Leases.tryHostLock(server)
                    .orElseThrow(
                        () -> new OurFailure(server.url() + " is in use by a build. Try later."))
                ::close);
        servers.put(server, connect(server, settings));
      }
      Map<Model, ModelServer> found = new LinkedHashMap<>();
      models.forEach(
          (model, server) -> found.put(model, Objects.requireNonNull(servers.get(server))));
      ModelServer first = servers.values().iterator().next();
      requireKnown(found, first);
      for (Map.Entry<Model, ModelServer> each : found.entrySet()) {
        examine(each.getKey(), each.getValue(), settings, findings);
      }
      for (Requirement requirement : requirements) {
        Residence residence = requirement.resident();
        if (residence != null) {
          String together = String.join(" + ", residence.models());
          findings.accept(repeat(together, requirement, () -> residence.measure(first)));
        }
      }
    }
  }

  private void requireKnown(Map<Model, ModelServer> found, ModelServer first) {
    found.forEach(
        (model, server) -> {
          if (model.engine() == null) {
            server.resolve(model.id());
          }
        });
    requirements.stream()
        .map(Requirement::resident)
        .filter(Objects::nonNull)
        .forEach(residence -> residence.models().forEach(first::resolve));
  }

  private void examine(
      Model model, ModelServer server, AgentSettings settings, Consumer<Finding> findings)
      throws InterruptedException {
    List<Requirement> own = requirements.stream().filter(one -> one.trial().isPresent()).toList();
    try {
      if (model.engine() != null) {
        throw new OurFailure(
            "it needs its engine: start that, and qualify it from a file of its own");
      }
      String id = server.resolve(model.id());
      Context context = Context.of(model, server.loadAlone(id).context());
      Candidate candidate = new Candidate(server, model, id, context, settings);
      for (Requirement requirement : own) {
        Trial trial = requirement.trial().orElseThrow();
        findings.accept(repeat(model.alias(), requirement, () -> trial.measure(candidate)));
      }
    } catch (ServerDown | OurFailure notLoaded) {
      for (Requirement requirement : own) {
        findings.accept(finding(model.alias(), requirement, List.of(), notLoaded.getMessage()));
      }
    }
  }

  private Finding repeat(String model, Requirement requirement, Try attempt)
      throws InterruptedException {
    List<Measurement> measurements = new ArrayList<>();
    try {
      while (measurements.size() < repeats) {
        measurements.add(attempt.once());
      }
      return finding(model, requirement, measurements, null);
    } catch (IOException | OurFailure e) {
      return finding(model, requirement, measurements, String.valueOf(e.getMessage()));
    }
  }

  private Finding finding(
      String model, Requirement requirement, List<Measurement> tries, @Nullable String error) {
    int passed = (int) tries.stream().filter(Measurement::met).count();
    boolean failed = passed < tries.size();
    Finding.Status unfailed = passed == repeats ? Finding.Status.PASS : Finding.Status.ERROR;
    return new Finding(
        model,
        requirement.name(),
        failed ? Finding.Status.FAIL : unfailed,
        passed,
        repeats,
        failed && passed > 0,
        Stream.concat(tries.stream().map(Measurement::value), Stream.ofNullable(error)).toList());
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
