package dev.playoff.core.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Retry;
import dev.playoff.core.plan.SampleCampaigns;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.core.worker.Worker.Stage;
import dev.playoff.embedded.EmbeddedKafka;
import dev.playoff.embedded.EmbeddedS3;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.FeatureUpdate;
import org.apache.kafka.clients.admin.UpdateFeaturesOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class WorkerTest {
  private static final List<Step> ALL_STEPS = List.of(Step.values());

  @TempDir Path folder;
  private EmbeddedS3 s3;
  private EmbeddedKafka kafka;
  private BucketAddress address;
  private Rig rig;
  private Sweep sweep;
  private Campaign campaign;

  @BeforeEach
  void start() throws IOException {
    s3 = new EmbeddedS3(folder.resolve("s3"));
    kafka = new EmbeddedKafka(folder.resolve("kafka"));
    address = new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), s3.secretKey());
    rig = new Rig(kafka.bootstrap(), address, folder);
    sweep = new Sweep(rig.queue, Rig.PULSE);
  }

  @AfterEach
  void stop() throws IOException {
    rig.close();
    kafka.close();
    s3.close();
  }

  private void save(String... models) {
    campaign = SampleCampaigns.of(List.of(models), List.of("v1"));
    new Campaigns(rig.bucket).save(campaign);
  }

  private Plan plan() {
    return Plan.read(rig.bucket, campaign, Rig.PULSE);
  }

  private Job build(int index) {
    return new Job(campaign.entries().get(index), Step.BUILD);
  }

  private void sweepUntil(BooleanSupplier condition) {
    await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(200))
        .until(
            () -> {
              sweep.over(plan());
              return condition.getAsBoolean();
            });
  }

  @Test
  void crashBetweenAnyTwoStepsLeavesOneResultAJob() throws Exception {
    save("a", "b", "c");
    for (Stage stage : Stage.values()) {
      Process worker =
          new ProcessBuilder(
                  ProcessHandle.current().info().command().orElseThrow(),
                  "-XX:TieredStopAtLevel=1",
                  "-XX:+UseSerialGC",
                  "-cp",
                  System.getProperty("java.class.path"),
                  Rig.class.getName(),
                  kafka.bootstrap(),
                  address.endpoint().toString(),
                  address.name(),
                  address.accessKey(),
                  address.secretKey(),
                  folder.toString(),
                  stage.name())
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve(stage + ".log").toFile())
              .start();
      sweepUntil(() -> !worker.isAlive());
      assertThat(worker.exitValue()).as("the exit at %s", stage).isEqualTo(137);
    }
    rig.work(campaign, ALL_STEPS, rig::logRun, stage -> {});
    sweepUntil(() -> plan().finished());

    for (Job job : plan().jobs()) {
      Stored<JudgingResult> stored = new Results(rig.bucket).get(job, JudgingResult.class);
      assertThat(stored.attempt())
          .as("no attempt follows the result of %s", job)
          .isEqualTo(plan().ledger().of(job).attempts());
      // Only the crash between running and storing costs a second run.
      assertThat(rig.runs(job)).as("the runs of %s", job).isEqualTo(job.equals(build(0)) ? 2 : 1);
    }
  }

  @Test
  void ourFailureIsAnErrorWithItsCauseUntilItIsRetried() throws Exception {
    save("a", "b");
    AtomicBoolean broken = new AtomicBoolean(true);
    rig.work(
        campaign,
        ALL_STEPS,
        attempt -> {
          if (broken.get() && attempt.job().equals(build(0))) {
            throw new OurFailure("The disk is full.");
          }
          return rig.logRun(attempt);
        },
        stage -> {});
    sweepUntil(() -> plan().finished());

    assertThat(plan().state(build(0))).isEqualTo(State.ERROR);
    assertThat(plan().ledger().of(build(0)).cause(rig.bucket)).isEqualTo("The disk is full.");
    assertThat(new Results(rig.bucket).find(build(0), JudgingResult.class)).isEmpty();

    broken.set(false);
    assertThat(Retry.errors(rig.bucket, plan())).containsExactly(build(0));
    sweepUntil(() -> plan().finished());
    assertThat(plan().jobs().stream().map(plan()::state)).containsOnly(State.DONE);
    assertThat(rig.runs(build(1))).isEqualTo(1);
  }

  @Test
  void jobLongerThanItsLockRunsOnceAmongSeveralWorkers() throws Exception {
    save("a");
    StepWork slow =
        attempt -> {
          Result result = rig.logRun(attempt);
          Thread.sleep(attempt.job().step() == Step.BUILD ? 17_000 : 0);
          return result;
        };
    AtomicInteger taken = new AtomicInteger();
    Consumer<Stage> count = stage -> taken.addAndGet(stage == Stage.TAKEN ? 1 : 0);
    rig.work(campaign, List.of(Step.BUILD, Step.BUILD), slow, count);
    rig.queue.offer(plan(), build(0));
    await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(500))
        .until(() -> plan().state(build(0)) == State.DONE);

    assertThat(taken).hasValue(1);
    assertThat(rig.runs(build(0))).isEqualTo(1);
  }

  @Test
  void brokerWithoutShareGroupsIsNamed() throws Exception {
    rig.topics.requireShareGroups();
    try (Admin admin = Admin.create(rig.broker.with(Map.of()))) {
      FeatureUpdate off = new FeatureUpdate((short) 0, FeatureUpdate.UpgradeType.SAFE_DOWNGRADE);
      admin.updateFeatures(Map.of("share.version", off), new UpdateFeaturesOptions()).all().get();
    }
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(
            () ->
                assertThatThrownBy(rig.topics::requireShareGroups)
                    .hasMessageContaining(kafka.bootstrap() + " has no share groups"));
  }

  @Test
  void stoppedWorkerStoresAResultThatIsWhole() {
    save("a");
    AtomicBoolean tidied = new AtomicBoolean();
    stopInMidWork(attempt -> attempt.finish(() -> tidied.set(true)));
    assertThat(plan().state(build(0))).isEqualTo(State.DONE);
    assertThat(tidied).isTrue();
  }

  @Test
  void stoppedWorkerHandsItsJobBackEvenIfTheWorkLooksFinished() {
    save("a");
    stopInMidWork(attempt -> {});
    assertThat(plan().ledger().of(build(0)).has(Mark.RETURNED, 1)).isTrue();
    assertThat(plan().due()).containsExactly(build(0));
  }

  private void stopInMidWork(Consumer<Attempt> beforeTheStop) {
    CountDownLatch begun = new CountDownLatch(1);
    rig.work(
        campaign,
        List.of(Step.BUILD),
        attempt -> {
          beforeTheStop.accept(attempt);
          begun.countDown();
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
          return new JudgingResult(List.of(), List.of());
        },
        stage -> {});
    sweepUntil(() -> begun.getCount() == 0);
    rig.stopWorkers();
  }
}
