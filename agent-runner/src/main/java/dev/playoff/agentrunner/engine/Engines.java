package dev.playoff.agentrunner.engine;

import dev.playoff.core.campaign.Server;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.fault.Suggestion;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ModelServers;
import dev.playoff.models.server.ServerDown;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Swaps in another engine for a model's turn. The commands run outside any sandbox, so they come
 * from a file on this machine, and a campaign can only name them.
 */
public final class Engines {
  private static final Logger LOG = LoggerFactory.getLogger(Engines.class);
  private static final Duration LONGEST_COMMAND = Duration.ofMinutes(10);
  private static final Duration LONGEST_START = Duration.ofMinutes(10);
  private static final Duration RETRY = Duration.ofMillis(500);
  private static final String OWED = ".after";

  /**
   * @param url where it listens, if not at the address of the model's server
   */
  public record Engine(String before, String after, @Nullable String url) {
    public Engine {
      url = url == null ? null : Server.address(url).toString();
    }

    /** The server as it is during this engine's turn. */
    Server standingIn(Server usual) {
      return url == null
          ? usual
          : new Server(usual.name(), URI.create(url), 1, usual.keyVariable(), usual.budget());
    }
  }

  record EngineKeys(Map<String, Engine> engines) {}

  private final Path file;
  private final Path state;
  private final Map<String, String> variables;

  public Engines(Path dataFolder, Map<String, String> variables) {
    file =
        Path.of(
            variables.getOrDefault(
                "PLAYOFF_ENGINES",
                System.getProperty("user.home") + "/.config/playoff/engines.yaml"));
    state = dataFolder.resolve("engines");
    this.variables = variables;
  }

  public Engine named(String name) {
    if (!Files.exists(file)) {
      throw new BadInput(
          "The engine '%s' needs its commands in %s, or in the file that PLAYOFF_ENGINES names."
              .formatted(name, file));
    }
    Map<String, Engine> engines = YamlFile.open(file).read(EngineKeys.class).engines();
    Engine engine = engines.get(name);
    if (engine == null) {
      throw new BadInput(
          file
              + ": no engine is called '"
              + name
              + "'. "
              + Suggestion.among(name, engines.keySet()));
    }
    return engine;
  }

  /**
   * Returns once the engine answers. The caller must hold the server, and {@link #end} the turn.
   */
  public ModelServer start(String name, Server server) throws IOException, InterruptedException {
    Engine engine = named(name);
    try {
      ModelServers.connect(server, variables).unloadAll();
    } catch (ServerDown expected) {
      // Then it holds nothing that we could ask it to give up.
    }
    begin(engine, server);
    Instant deadline = Instant.now().plus(LONGEST_START);
    while (true) {
      try {
        return ModelServers.connect(engine.standingIn(server), variables);
      } catch (ServerDown e) {
        if (Instant.now().isAfter(deadline)) {
          throw new OurFailure("The model's engine did not come up. " + e.getMessage(), e);
        }
        Thread.sleep(RETRY.toMillis());
      }
    }
  }

  /** Runs the command before the turn, once the one after it is safely noted as owed. */
  private void begin(Engine engine, Server server) throws IOException, InterruptedException {
    Files.createDirectories(state);
    Files.writeString(
        owed(server),
        engine.after(),
        StandardOpenOption.CREATE,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.SYNC);
    run(engine.before(), server);
  }

  /**
   * Runs the command that is owed to a server, if one is, even in a thread that is being stopped.
   * One that fails stays owed. The caller must hold the server.
   *
   * @return whether nothing is owed any more
   */
  public boolean end(Server server) {
    boolean stopping = Thread.interrupted();
    try {
      if (Files.exists(owed(server))) {
        run(Files.readString(owed(server)), server);
        Files.delete(owed(server));
      }
    } catch (IOException | OurFailure e) {
      LOG.warn("{} It will be tried again before the next build.", e.getMessage());
    } catch (InterruptedException e) {
      stopping = true;
    } finally {
      if (stopping) {
        Thread.currentThread().interrupt();
      }
    }
    return !Files.exists(owed(server));
  }

  private void run(String command, Server server) throws IOException, InterruptedException {
    Path log = state.resolve(server.name() + ".log");
    // In a session of its own, so that Ctrl-C neither cuts it short nor kills what it started.
    Process process =
        new ProcessBuilder("setsid", "sh", "-c", command)
            .redirectInput(Path.of("/dev/null").toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
    try {
      if (!process.waitFor(LONGEST_COMMAND.toSeconds(), TimeUnit.SECONDS)
          || process.exitValue() != 0) {
        throw new OurFailure("An engine's command failed or did not end. See " + log + ".");
      }
    } finally {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
    }
  }

  /** The file that holds the command that is owed to a server. */
  public Path owed(Server server) {
    return state.resolve(server.name() + OWED);
  }
}
