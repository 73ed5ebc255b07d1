package dev.playoff.scoreboard.web;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import dev.playoff.core.worker.Topics;
import dev.playoff.scoreboard.board.Boards;
import dev.playoff.scoreboard.http.Access;
import dev.playoff.scoreboard.http.Routes;
import io.vertx.ext.web.Router;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.concurrent.CompletableFuture;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Connects the site to Quarkus's HTTP server, and to the topic that announces results. */
@ApplicationScoped
public class Scoreboard {
  private final Bucket bucket;
  private final Pulse pulse;
  private final Config config;
  private final CompletableFuture<Boards> boards = new CompletableFuture<>();

  Scoreboard(Bucket bucket, Pulse pulse, Config config) {
    this.bucket = bucket;
    this.pulse = pulse;
    this.config = config;
  }

  void route(@Observes Router router) {
    Routes routes =
        new Routes(
            router,
            new Access(
                config.getValue("quarkus.http.host", String.class),
                System.getenv(Access.TOKEN_VARIABLE)));
    if (config.getValue("playoff.scoreboard.enabled", Boolean.class)) {
      boards.complete(new Boards(bucket, pulse, routes::announce));
      routes.serve(Site.live(bucket, pulse, boards.join())::answer);
    }
  }

  @Incoming(Topics.RESULTS)
  void take(String key) {
    // What ended before the server was up is found by the first listing.
    if (boards.isDone()) {
      boards.join().ended(Job.parse(key));
    }
  }

  @PreDestroy
  void close() {
    if (boards.isDone()) {
      boards.join().close();
    }
  }
}
