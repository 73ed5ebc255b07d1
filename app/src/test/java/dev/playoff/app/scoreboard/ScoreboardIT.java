package dev.playoff.app.scoreboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.playoff.app.Launched;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scoreboard inside the packaged command: behind its token, and fed by Kafka. */
class ScoreboardIT {
  private static final String TOKEN = "a-long-random-word";

  @TempDir Path folder;
  private final HttpClient client = HttpClient.newHttpClient();
  private int port;

  @Test
  void runningCampaignIsAnnouncedBehindTheTokenAndExported() throws Exception {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    CountDownLatch watching = new CountDownLatch(1);
    CountDownLatch seen = new CountDownLatch(1);
    try (ScriptedServer server =
        new ScriptedServer(Map.of("first", after(watching), "second", after(seen)))) {
      Files.writeString(
          folder.resolve("campaign.yaml"),
          "name: trial\nserver: %s\nmodels: [first, second]\ncontests: [quick]\ncool-down: 0s\n"
              .formatted(server.url()));
      try (Launched run =
          new Launched(
              folder,
              Map.of("PLAYOFF_TOKEN", TOKEN),
              "run",
              "campaign.yaml",
              "--port",
              Integer.toString(port))) {
        await()
            .atMost(Duration.ofMinutes(3))
            .ignoreExceptions()
            .until(() -> get("q/health/ready", "").statusCode() == 200);
        for (String path : List.of("q/metrics", "api/openapi.json", "ko/index.html")) {
          assertThat(get(path, "wrong").statusCode()).as(path).isEqualTo(401);
          assertThat(get(path, TOKEN).statusCode()).as(path).isEqualTo(200);
        }
        // No page of the campaign has been asked for, so only a message can bring this news.
        Stream<String> events =
            client.send(request("events/trial", TOKEN), BodyHandlers.ofLines()).body();
        watching.countDown();
        assertThat(CompletableFuture.supplyAsync(() -> events.anyMatch("data: changed"::equals)))
            .succeedsWithin(Duration.ofMinutes(3))
            .isEqualTo(true);
        await()
            .atMost(Duration.ofMinutes(1))
            .until(() -> get("en/trial/index.html", TOKEN).body().contains("No files"));
        HttpRequest.Builder form =
            HttpRequest.newBuilder(request("en/trial/review.html", TOKEN), (name, value) -> true)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("action=close&round=quick/v1"));
        assertThat(client.send(form.build(), BodyHandlers.ofString()).statusCode()).isEqualTo(303);
        assertThat(get("q/metrics", TOKEN).body()).contains("uri=\"/page\"");
        seen.countDown();
        assertThat(run.exitCode()).as(run.err()).isZero();
      }
    }
    Launched export = Launched.start(folder, "export", "trial", "--out", "site");
    assertThat(export.exitCode()).as(export.err()).isZero();
    assertThat(folder.resolve("site/en/trial/quick/v1/first/1/transcript.html"))
        .content(UTF_8)
        .contains("I wrote nothing.");
  }

  private static Script after(CountDownLatch signal) {
    return request -> {
      signal.await();
      return Answer.say("I wrote nothing.");
    };
  }

  private HttpResponse<String> get(String path, String token)
      throws IOException, InterruptedException {
    return client.send(request(path, token), BodyHandlers.ofString());
  }

  private HttpRequest request(String path, String token) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/" + path))
        .header("Authorization", "Bearer " + token)
        .build();
  }
}
