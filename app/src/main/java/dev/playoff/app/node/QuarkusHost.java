package dev.playoff.app.node;

import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.worker.Broker;
import dev.playoff.core.worker.Topics;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.vertx.http.HttpServer;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Starts Quarkus, which serves HTTP and the short events, beside the command that is running. */
public final class QuarkusHost implements QuarkusApplication {
  private static final CompletableFuture<Integer> PORT = new CompletableFuture<>();

  private final HttpServer http;

  QuarkusHost(HttpServer http) {
    this.http = http;
  }

  @Override
  public int run(String... arguments) {
    PORT.complete(http.getPort());
    Quarkus.waitForExit();
    return 0;
  }

  /**
   * Returns at once, with the future address.
   *
   * @param log the log's file, or null for standard error
   */
  static CompletableFuture<URI> start(
      NodeOptions options,
      int port,
      Broker broker,
      Topics topics,
      Beans.Parts parts,
      @Nullable Path log) {
    Beans.provide(parts);
    broker.with(Map.of()).forEach((name, value) -> set("kafka." + name, value));
    set("quarkus.http.host", options.host());
    set("quarkus.http.port", port);
    set("mp.messaging.incoming.metrics.enabled", options.roles().contains(Role.LOG_AGGREGATOR));
    set("mp.messaging.incoming.results.enabled", options.roles().contains(Role.SCOREBOARD));
    set("playoff.scoreboard.enabled", options.roles().contains(Role.SCOREBOARD));
    set("quarkus.log.console.enabled", log == null);
    if (log != null) {
      set("quarkus.log.file.enabled", true);
      set("quarkus.log.file.path", log);
    }
    Thread thread =
        new Thread(
            () -> {
              try {
                topics.prepare(Topics.METRICS);
                topics.prepare(Topics.RESULTS);
                Quarkus.run(QuarkusHost.class, (code, error) -> ended(error));
              } catch (RuntimeException e) {
                ended(e);
              }
            },
            "quarkus");
    thread.setDaemon(true);
    thread.start();
    return PORT.thenApply(
        bound -> URI.create("http://" + HostAndPort.fromParts(options.host(), bound) + "/"));
  }

  private static void ended(@Nullable Throwable error) {
    String cause =
        error == null
            ? "it was stopped"
            : String.valueOf(Throwables.getRootCause(error).getMessage());
    PORT.completeExceptionally(new OurFailure("The services did not start: " + cause));
  }

  private static void set(String name, Object value) {
    // A dollar sign would begin an expression.
    System.setProperty(name, value.toString().replace("$", "\\$"));
  }
}
