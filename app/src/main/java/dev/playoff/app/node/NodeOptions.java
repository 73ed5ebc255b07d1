package dev.playoff.app.node;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.worker.Broker;
import dev.playoff.scoreboard.http.Access;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a process that runs roles. */
public final class NodeOptions {
  @Mixin private StoreOptions store = new StoreOptions();

  @Option(
      names = "--roles",
      order = 5,
      split = ",",
      paramLabel = "ROLE",
      description = "What this process runs: ${COMPLETION-CANDIDATES}. Default: all.")
  private @Nullable Set<Role> roles;

  @Option(
      names = "--kafka",
      order = 7,
      paramLabel = "HOST:PORT",
      description = "An outside Kafka's bootstrap address. Default: one inside this process.")
  private @Nullable String kafka;

  @Option(
      names = "--kafka-config",
      order = 8,
      paramLabel = "FILE",
      description = "A properties file of Kafka client settings, such as for TLS and SASL.")
  private @Nullable Path kafkaConfig;

  @Option(
      names = "--test-workers",
      order = 4,
      paramLabel = "N",
      description = "Games played at once. Default: 1 beside builds, else one a core.")
  private @Nullable Integer testWorkers;

  @Option(
      names = "--host",
      order = 2,
      paramLabel = "ADDRESS",
      description = "Where the scoreboard, metrics and health checks listen. Default: 127.0.0.1.")
  private String host = "127.0.0.1";

  @Option(
      names = "--port",
      order = 3,
      paramLabel = "PORT",
      description = "Their port. Default: the last one used, or any free one.")
  private @Nullable Integer port;

  @Option(
      names = "--servers",
      order = 6,
      split = ",",
      paramLabel = "URL",
      description = "The model servers that this agent-runner builds on. Default: all.")
  private @Nullable List<String> servers;

  public StoreOptions store() {
    return store;
  }

  public Set<Role> roles() {
    return roles == null ? EnumSet.allOf(Role.class) : roles;
  }

  boolean embeddedBroker() {
    return kafka == null;
  }

  Broker outsideBroker() {
    Properties settings = new Properties();
    if (kafkaConfig != null) {
      try (Reader text = Files.newBufferedReader(kafkaConfig)) {
        settings.load(text);
      } catch (IOException e) {
        throw new BadInput(kafkaConfig + " cannot be read (" + e + ").", e);
      }
    }
    return new Broker(requireNonNull(kafka), Maps.fromProperties(settings));
  }

  int testWorkers(boolean besideBuilds) {
    if (testWorkers != null) {
      return testWorkers;
    }
    return besideBuilds ? 1 : Runtime.getRuntime().availableProcessors();
  }

  public boolean builds(Server server) {
    return roles().contains(Role.AGENT_RUNNER)
        && !server.equals(Server.IMPORTED)
        && (servers == null || serverNames().contains(server.name()));
  }

  /** False if the process only shows the scoreboard. */
  boolean working() {
    return !roles().equals(EnumSet.of(Role.SCOREBOARD));
  }

  private List<String> serverNames() {
    return requireNonNullElse(servers, List.<String>of()).stream()
        .map(address -> Server.nameOf(Addresses.of("--servers", address)))
        .toList();
  }

  String host() {
    return host;
  }

  Optional<Integer> port() {
    return Optional.ofNullable(port);
  }

  /** Refuses a choice under which jobs would wait for ever. */
  public void validate() {
    serverNames();
    if (port != null && (port < 0 || port > 65_535)) {
      throw new BadInput("--port must be from 0 to 65535.");
    }
    new Access(host, System.getenv(Access.TOKEN_VARIABLE));
    if (testWorkers != null && testWorkers < 1) {
      throw new BadInput("--test-workers must be 1 or more.");
    }
    if (kafka != null && store.embedded()) {
      throw new BadInput(
          "--kafka needs --s3 too: other machines cannot reach a bucket inside this process.");
    }
    if (kafka == null && working() && roles().size() < Role.values().length) {
      throw new BadInput(
          "Only 'serve --roles scoreboard' works alone. Other roles find their work through --kafka and --s3.");
    }
  }
}
