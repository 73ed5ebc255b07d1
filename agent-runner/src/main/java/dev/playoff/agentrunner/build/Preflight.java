package dev.playoff.agentrunner.build;

import dev.playoff.agentrunner.agent.Agent;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.agentrunner.engine.Engines;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.HostLock;
import dev.playoff.core.lease.Leases;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ModelServers;
import dev.playoff.models.server.ServerDown;
import dev.playoff.sandbox.Bubblewrap;
import dev.playoff.sandbox.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds, before a campaign starts, what would break its builds. Each problem is thrown. */
public final class Preflight {
  private final Campaign campaign;
  private final AgentSettings settings;
  private final Engines engines;

  public Preflight(Campaign campaign, Path dataFolder) {
    this(campaign, dataFolder, AgentSettings.ofThisMachine());
  }

  public Preflight(Campaign campaign, Path dataFolder, AgentSettings settings) {
    this.campaign = campaign;
    this.settings = settings;
    engines = new Engines(dataFolder, settings.variables());
  }

  /** All that a process must know before it runs the campaign's builds itself. */
  public void all() throws IOException, InterruptedException {
    for (Server server : campaign.servers()) {
      if (!server.equals(Server.IMPORTED)) {
        server(server);
      }
    }
    sandbox();
  }

  /** The sandbox works, and the agent is installed. */
  public void sandbox() throws IOException, InterruptedException {
    Bubblewrap.probe();
    Programs.require("socat", "sudo apt-get install socat");
    Agent.of(campaign.builds(), settings.agentFolders());
  }

  /** The server answers, and has the models, with room enough. Returns what was found. */
  public String server(Server server) throws IOException, InterruptedException {
    List<Model> models =
        campaign.models().stream().filter(model -> campaign.server(model).equals(server)).toList();
    models.stream().map(Model::engine).filter(Objects::nonNull).forEach(engines::named);
    List<Model> own = models.stream().filter(model -> model.engine() == null).toList();
    Optional<HostLock> idle = Leases.tryHostLock(server);
    try {
      // A crash may have left another engine in the server's place.
      idle.ifPresent(lock -> engines.end(server));
      if (own.isEmpty()) {
        return "every model brings its own engine";
      }
      ModelServer found = ModelServers.connect(server, settings.variables());
      own.forEach(model -> found.resolve(model.id()));
      if (found.swapsModels() && server.parallel() > 1 && own.size() > 1) {
        throw new BadInput(
            "%s swaps its models, so it takes one build at a time. Take 'parallel' out."
                .formatted(server.url()));
      }
      for (Model model : own) {
        requireRoom(found, model, idle.isPresent() && model.equals(own.get(0)));
      }
      return found.kind()
          + ", with "
          + (own.size() == 1 ? "the model" : "all " + own.size() + " models");
    } catch (ServerDown e) {
      throw new OurFailure(e.getMessage() + " Start it, or mend 'server' in the campaign.", e);
    } finally {
      if (idle.isPresent()) {
        idle.get().close();
      }
    }
  }

  /**
   * Ollama and LM Studio have a small default context, which shows only in a loaded model. So the
   * first one is loaded, unless that could disturb somebody.
   */
  private static void requireRoom(ModelServer server, Model model, boolean mayLoad)
      throws ServerDown, InterruptedException {
    String id = server.resolve(model.id());
    Integer size = server.contextInAdvance(id).orElse(null);
    if (size == null && mayLoad && server.smallByDefault() && server.resident().isEmpty()) {
      size = server.load(id).context();
      Context.requireKnown(model, server, size);
    }
    Context.of(model, size).requireRoom(model, server);
  }
}
