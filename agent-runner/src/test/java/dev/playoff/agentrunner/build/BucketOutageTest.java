package dev.playoff.agentrunner.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot.KeptFile;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.Attempt;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bucket goes away in mid-build. */
class BucketOutageTest {
  private static final Duration AMPLE = Duration.ofSeconds(60);

  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private Runner runner;
  private Cable cable;
  private Bucket bucket;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    runner = new Runner(folder, Duration.ofSeconds(15));
    cable = new Cable(runner.s3.endpoint());
    bucket =
        new Bucket(
            new BucketAddress(cable.url(), "test", runner.s3.accessKey(), runner.s3.secretKey()));
  }

  @AfterEach
  void stop() throws IOException {
    thread.shutdownNow();
    bucket.close();
    cable.close();
    runner.close();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFinishedBuildIsStoredWholeOnceTheBucketIsBackEvenAfterAStop(boolean stopped)
      throws Exception {
    AtomicInteger requests = new AtomicInteger();
    Script cuts =
        request -> {
          if (requests.incrementAndGet() == 2) {
            cable.cut();
          }
          return Answer.say("Hello.");
        };
    try (ScriptedServer server = new ScriptedServer(Map.of("m", cuts))) {
      Campaign campaign = campaign(server, "chat; chat; chat; echo game > index.html");
      EntryId entry = campaign.entries().get(0);
      Path finished = runner.folder.resolve("finished");
      Path kept = finished.resolve(new Job(entry, Step.BUILD).key().replace('/', '+'));
      Future<BuildResult> build = attempt(campaign, 1, AMPLE);
      await().atMost(AMPLE).until(() -> Files.exists(kept.resolve("result.json")));

      if (stopped) {
        thread.shutdownNow();
        assertThatThrownBy(build::get).hasCauseInstanceOf(InterruptedException.class);
        cable.mend();
        run(campaign, 2, AMPLE);
      } else {
        cable.mend();
        build.get();
      }

      assertThat(server.requests()).hasSize(3);
      assertThat(runner.exchanges(entry, stopped ? 2 : 1)).hasSize(3);
      assertThat(runner.file(entry, "index.html")).isEqualTo("game\n");
      assertThat(finished).isEmptyDirectory();
    }
  }

  @Test
  void aLeaseLostThroughAnOutageStartsTheSameAttemptOver() throws Exception {
    AtomicInteger requests = new AtomicInteger();
    Script script = request -> Answer.say(requests.incrementAndGet() == 1 ? "First" : "Hello.");
    try (ScriptedServer server = new ScriptedServer(Map.of("m", script))) {
      Campaign campaign =
          campaign(server, "[[ $(chat) = *First* ]] && chat > stale && sleep 86302; echo > fresh");
      EntryId entry = campaign.entries().get(0);
      Future<BuildResult> build = attempt(campaign, 1, Duration.ofSeconds(2));
      await().atMost(AMPLE).until(() -> sleeping() && runner.exchanges(entry, 1).size() == 2);

      cable.cut();
      await().atMost(AMPLE).until(() -> !sleeping());
      cable.mend();

      assertThat(build.get().snapshot().files())
          .extracting(KeptFile::path)
          .containsExactly("fresh");
      assertThat(runner.exchanges(entry, 1)).hasSize(1);
    }
  }

  private Future<BuildResult> attempt(Campaign campaign, int number, Duration beat) {
    return thread.submit(() -> run(campaign, number, beat));
  }

  private BuildResult run(Campaign campaign, int number, Duration beat) throws Exception {
    Job job = new Job(campaign.entries().get(0), Step.BUILD);
    Path scratch = Files.createTempDirectory(runner.folder, "attempt");
    BuildResult result =
        new BuildWork(
                new Leases(bucket, new Pulse(beat, Instant.EPOCH)), runner.folder, runner.settings)
            .run(new Attempt(bucket, campaign, job, number, scratch));
    new Results(runner.bucket).store(job, number, result);
    return result;
  }

  private static Campaign campaign(ScriptedServer server, String agent) throws IOException {
    return Runner.campaign(AMPLE, "v1")
        .models(server.url(), "m")
        .builds(Runner.agent(agent))
        .build();
  }

  private static boolean sleeping() {
    return ProcessHandle.current()
        .descendants()
        .anyMatch(process -> process.info().commandLine().orElse("").endsWith("/sleep 86302"));
  }
}
