package dev.playoff.core.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PlanTest {
  private final Map<Job, Map<String, Instant>> bucket = new HashMap<>();
  private final List<Revision> revisions = new ArrayList<>();
  private Campaign campaign = SampleCampaigns.of(List.of("a", "b"), List.of("v1", "v2"));

  private Plan plan() {
    return new Plan(
        campaign,
        new Ledger(job -> bucket.getOrDefault(job, Map.of()), name -> revisions),
        Pulse.SHARED);
  }

  private static Job job(String round, String model, Step step) {
    return new Job(new EntryId("sample", "game", round, model, 1), step);
  }

  private void put(Job job, String file, Duration ago) {
    bucket.computeIfAbsent(job, key -> new HashMap<>()).put(file, Instant.now().minus(ago));
  }

  private void finish(Job job) {
    put(job, Results.NAME, Duration.ZERO);
  }

  private void attempts(Job job, Mark... endings) {
    for (Mark ending : endings) {
      int number = plan().ledger().of(job).attempts() + 1;
      put(job, Mark.RUNNING.file(number), Duration.ofHours(1));
      put(job, ending.file(number), Duration.ofHours(1));
    }
  }

  @Test
  void serverHasOneBuildDueAndTestsRunBesideIt() {
    assertThat(plan().due()).containsExactly(job("v1", "a", Step.BUILD));
    finish(job("v1", "a", Step.BUILD));
    assertThat(plan().due())
        .containsExactly(job("v1", "b", Step.BUILD), job("v1", "a", Step.METRICS));
  }

  @Test
  void runningBuildHoldsTheServerUntilItsWorkerFallsSilent() {
    Job build = job("v1", "a", Step.BUILD);
    put(build, Mark.RUNNING.file(1), Duration.ofSeconds(5));
    assertThat(plan().due()).isEmpty();
    put(build, Mark.RUNNING.file(1), Duration.ofSeconds(16));
    assertThat(plan().due()).containsExactly(build);
  }

  @Test
  void workerThatWasTakenForDeadAndComesBackKeepsItsJob() {
    Job build = job("v1", "a", Step.BUILD);
    attempts(build, Mark.RUNNING, Mark.RETURNED);
    assertThat(plan().rivalled(build, 2)).isFalse();
    put(build, Mark.RUNNING.file(1), Duration.ZERO);
    assertThat(plan().rivalled(build, 2)).isTrue();
    assertThat(plan().rivalled(build, 1)).isFalse();
    assertThat(plan().due()).isEmpty();
  }

  @Test
  void failedAttemptIsRetriedAfterAPause() {
    Job build = job("v1", "a", Step.BUILD);
    attempts(build, Mark.FAILED);
    assertThat(plan().due()).containsExactly(build);
    put(build, Mark.FAILED.file(1), Duration.ZERO);
    assertThat(plan().state(build)).isEqualTo(State.BACKING_OFF);
    assertThat(plan().due()).isEmpty();
  }

  @Test
  void errorHoldsUpOnlyThatModelsLaterRounds() {
    attempts(job("v1", "a", Step.BUILD), Mark.FAILED, Mark.FAILED);
    assertThat(plan().state(job("v1", "a", Step.BUILD))).isEqualTo(State.ERROR);
    assertThat(plan().state(job("v2", "a", Step.JUDGING))).isEqualTo(State.HELD_UP);
    finish(job("v1", "b", Step.BUILD));
    assertThat(plan().due()).contains(job("v2", "b", Step.BUILD));
  }

  @Test
  void stoppingUsesUpNoAttemptButKillingWorkersDoes() {
    Job build = job("v1", "a", Step.BUILD);
    attempts(build, Collections.nCopies(9, Mark.RETURNED).toArray(Mark[]::new));
    assertThat(plan().state(build)).isEqualTo(State.READY);
    attempts(build, Collections.nCopies(5, Mark.RUNNING).toArray(Mark[]::new));
    assertThat(plan().state(build)).isEqualTo(State.ERROR);
    put(build, Mark.FORGIVEN.file(14), Duration.ZERO);
    assertThat(plan().state(build)).isEqualTo(State.READY);
  }

  @Test
  void addedModelRunsOnlyWhatIsNew() {
    plan().jobs().forEach(this::finish);
    assertThat(plan().finished()).isTrue();
    campaign = SampleCampaigns.of(List.of("a", "c", "b"), List.of("v1", "v2"));
    assertThat(plan().due()).containsExactly(job("v1", "c", Step.BUILD));
  }

  @Property(seed = "7", tries = 50)
  void followingOnlyWhatEachJobMakesDueFinishesInAnyOrder(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int models) {
    bucket.clear();
    campaign =
        SampleCampaigns.of(
            IntStream.range(0, models).mapToObj(index -> "m" + index).toList(),
            List.of("v1", "v2", "v3"));
    Random random = new Random(seed);
    List<Job> queue = new ArrayList<>(plan().due());
    List<EntryId> built = new ArrayList<>();
    while (!queue.isEmpty()) {
      assertThat(queue).containsExactlyInAnyOrderElementsOf(plan().due());
      Job job = queue.remove(random.nextInt(queue.size()));
      finish(job);
      if (job.step() == Step.BUILD) {
        built.add(job.entry());
      }
      queue.addAll(plan().dueAfter(job));
    }
    assertThat(plan().finished()).isTrue();
    assertThat(built).isEqualTo(campaign.entries());
  }

  @Test
  void revisionRunsBesideTheCurrentResultsUntilItIsApplied() {
    campaign = SampleCampaigns.of(List.of("a"), List.of("v1"));
    plan().jobs().forEach(this::finish);
    EntryId entry = campaign.entries().get(0);
    revisions.add(Revision.of(2, List.of(Step.PLAYTEST, Step.JUDGING), campaign));

    assertThat(plan().due()).containsExactly(new Job(entry, Step.PLAYTEST, 2));
    finish(new Job(entry, Step.PLAYTEST, 2));
    assertThat(plan().due()).containsExactly(new Job(entry, Step.JUDGING, 2));
    assertThat(plan().ledger().current(entry, Step.PLAYTEST).revision()).isEqualTo(1);
    assertThat(plan().ledger().applying(revisions.get(0)).current(entry, Step.PLAYTEST).revision())
        .isEqualTo(2);
  }

  @Test
  void judgingAgainLooksAtTheCurrentPlaytestNotAtAnAbandonedPreview() {
    EntryId entry = campaign.entries().get(0);
    revisions.add(Revision.of(2, List.of(Step.PLAYTEST, Step.JUDGING), campaign).asApplied());
    revisions.add(Revision.of(3, List.of(Step.PLAYTEST, Step.JUDGING), campaign));
    revisions.add(Revision.of(4, List.of(Step.JUDGING), campaign));
    assertThat(plan().ledger().playtestFor(new Job(entry, Step.JUDGING, 4)).revision())
        .isEqualTo(2);
    assertThat(plan().jobs()).noneMatch(job -> job.revision() == 3);
  }

  @Test
  void judgeOnTheContestantsServerWaitsUntilTheWholeRoundIsPlayed() {
    campaign =
        campaign.toBuilder()
            .judge(new JudgeSettings(campaign.servers().get(0).url(), "eye"))
            .build();
    Job judging = job("v1", "a", Step.JUDGING);
    Stream.of(Step.BUILD, Step.METRICS, Step.PLAYTEST)
        .forEach(step -> finish(job("v1", "a", step)));
    for (Step step : List.of(Step.BUILD, Step.METRICS, Step.PLAYTEST)) {
      assertThat(plan().state(judging)).isEqualTo(State.WAITING);
      finish(job("v1", "b", step));
    }
    assertThat(plan().due()).contains(judging, job("v1", "b", Step.JUDGING));
  }
}
