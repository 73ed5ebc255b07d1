package dev.playoff.logaggregator;

import static dev.playoff.logaggregator.Exchanges.REQUEST;
import static dev.playoff.logaggregator.Exchanges.bash;
import static dev.playoff.logaggregator.Exchanges.completion;
import static dev.playoff.logaggregator.Exchanges.exchange;
import static dev.playoff.logaggregator.Exchanges.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Price;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Metrics;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.MetricsResult.NetworkUse;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.worker.Attempt;
import dev.playoff.embedded.EmbeddedS3;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MetricsWorkTest {

  private static final EntryId ENTRY = new EntryId("october", "shooter", "v1", "gemma", 1);
  private static final String PAGE = "<script src='https://cdn.example/a.js'></script>";

  @TempDir Path folder;

  @Test
  void onlyTheSuccessfulAttemptsRecordingIsCounted() throws Exception {
    try (EmbeddedS3 s3 = new EmbeddedS3(folder.resolve("s3"));
        Bucket bucket =
            new Bucket(
                new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), s3.secretKey()))) {
      Job build = new Job(ENTRY, Step.BUILD);
      Exchange main = exchange(completion("tool_calls", 1000, 100, "", write("index.html", PAGE)));
      Exchange helper =
          exchange(2, "main", REQUEST, completion("tool_calls", 500, 20, "", bash("npm i three")));
      bucket.write(build.files(1) + main.file(), main);
      bucket.write(build.files(2) + main.file(), main);
      bucket.write(build.files(2) + helper.file(), helper);
      Path game = Files.createDirectory(folder.resolve("game"));
      Files.writeString(game.resolve("index.html"), PAGE);
      Snapshot snapshot = Snapshot.pack(game, folder.resolve("zip"));
      bucket.upload(build.files(2) + Snapshot.ARCHIVE, folder.resolve("zip"));
      Duration took = Duration.ofSeconds(90);
      new Results(bucket)
          .store(
              build,
              2,
              new BuildResult(
                  BuildResult.Ending.FINISHED, "", took, snapshot, "/g", 4096, Map.of()));
      Server server = Server.at(URI.create("http://localhost"));
      Model model = new Model("gemma", "gemma", server.name(), new Price(1000, 12_500));
      Campaign campaign = Campaign.named("october").model(server, model).build();

      MetricsResult result =
          new MetricsWork()
              .run(new Attempt(bucket, campaign, new Job(ENTRY, Step.METRICS), 1, folder));

      Map<String, Integer> tools = Map.of("bash", 1, "write", 1);
      assertThat(result.metrics())
          .isEqualTo(
              new Metrics(
                  90.0, 2, 1500, 0, 120, 60, 1100, 0, 0, 0, false, 3.0, tools, 1, 1, 48, null));
      assertThat(result.audit())
          .containsExactly(
              new NetworkUse("install", "request 2 (sub-agent), bash", "npm i three"),
              new NetworkUse("load", "index.html:1", "https://cdn.example/a.js"));
      assertThat(result.checks())
          .extracting(Check::id)
          .containsExactlyElementsOf(
              Catalogue.all().stream()
                  .map(Catalogue.Definition::id)
                  .filter(id -> id.startsWith("files."))
                  .toList());
    }
  }
}
