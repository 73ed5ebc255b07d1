package dev.playoff.agentrunner.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.entry.Snapshot.KeptFile;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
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
      Path kept = kept(campaign);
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
      assertThat(kept.getParent()).isEmptyDirectory();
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
      Future<BuildResult> build = attempt(campaign, 1, Duration.ofSeconds(5));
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

  @Test
  void aBuildGoesOnThroughAnOutageLongerThanAnAttemptMayBeSilent() throws Exception {
    Pulse pulse = new Pulse(Duration.ofMillis(600), Instant.EPOCH);
    AtomicInteger requests = new AtomicInteger();
    Script outage =
        request -> {
          if (requests.incrementAndGet() == 1) {
            cable.cut();
            Thread.sleep(pulse.expiry().plus(pulse.beat()).toMillis());
            cable.mend();
          }
          return Answer.say("Hello.");
        };
    try (ScriptedServer server = new ScriptedServer(Map.of("m", outage))) {
      work(new Leases(bucket, pulse)).run(attemptAt(campaign(server, "chat; chat"), 1));
      assertThat(requests).hasValue(2);
    }
  }

  @Test
  void aBuildWhoseResultWasNeverStoredIsNotRunAgain() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("m", request -> Answer.say("Hi.")))) {
      Campaign campaign = campaign(server, "chat; echo game > index.html");
      work(new Leases(bucket, Pulse.SHARED)).run(attemptAt(campaign, 1));
      run(campaign, 2, AMPLE);
      assertThat(server.requests()).hasSize(1);
      assertThat(runner.file(campaign.entries().get(0), "index.html")).isEqualTo("game\n");
    }
  }

  @Test
  void aBuildThatCouldNotBePackedIsPackedByTheNextAttempt() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("m", request -> Answer.say("Hi.")))) {
      Campaign campaign = campaign(server, "chat; echo game > index.html");
      Attempt first = attemptAt(campaign, 1);
      // A folder in the archive's place breaks the packing off.
      Files.createDirectories(first.folder().resolve("outbox/" + Snapshot.ARCHIVE));
      assertThatThrownBy(() -> work(new Leases(bucket, Pulse.SHARED)).run(first))
          .hasMessageContaining(Snapshot.ARCHIVE);
      Files.delete(kept(campaign).resolve("files/" + Snapshot.ARCHIVE));
      run(campaign, 2, AMPLE);
      assertThat(server.requests()).hasSize(1);
      assertThat(runner.file(campaign.entries().get(0), "index.html")).isEqualTo("game\n");
    }
  }

  private Future<BuildResult> attempt(Campaign campaign, int number, Duration term) {
    return thread.submit(() -> run(campaign, number, term));
  }

  private BuildResult run(Campaign campaign, int number, Duration term) throws Exception {
    Attempt attempt = attemptAt(campaign, number);
    Pulse pulse = new Pulse(term.dividedBy(5), Instant.EPOCH);
    BuildResult result = work(new Leases(bucket, pulse, term)).run(attempt);
    attempt.store(result);
    return result;
  }

  private BuildWork work(Leases leases) {
    return new BuildWork(leases, runner.folder, runner.settings);
  }

  private Attempt attemptAt(Campaign campaign, int number) throws IOException {
    Path scratch = Files.createTempDirectory(runner.folder, "attempt");
    return new Attempt(bucket, campaign, job(campaign), number, scratch);
  }

  private Path kept(Campaign campaign) {
    return runner.folder.resolve("finished").resolve(job(campaign).key().replace('/', '+'));
  }

  private static Job job(Campaign campaign) {
    return new Job(campaign.entries().get(0), Step.BUILD);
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
