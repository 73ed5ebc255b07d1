package dev.playoff.app.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.History;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Retry;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** One campaign in peace, then the same campaign again and again under faults, and the checks. */
final class FaultRun {
  /**
   * @param roles those of each machine
   * @param thought how long a scripted reply takes
   * @param burst how many faults come together
   * @param campaigns how many share the model server at a time
   */
  record Shape(
      List<String> roles, List<String> rounds, Duration thought, int burst, int campaigns) {}

  private final Shape shape;
  private final Hub hub;
  private final Contestants contestants;
  private final List<Machine> machines = new ArrayList<>();
  private final List<Campaign> finished = new ArrayList<>();
  private final List<Campaign> open = new ArrayList<>();
  private final Promises promises;
  private final Prometheus prometheus;
  private final Set<Job> built = new HashSet<>();
  private int retried;

  FaultRun(Path folder, Shape shape) throws Exception {
    this.shape = shape;
    hub = new Hub(folder);
    contestants = new Contestants(shape.thought());
    promises = new Promises(hub, contestants.asked);
    for (String roles : shape.roles()) {
      machines.add(new Machine(hub, roles));
    }
    prometheus = new Prometheus(folder, machines);
  }

  void endure(List<Fault> faults, Random random) throws Exception {
    Campaign peace = contestants.campaign("c-000", shape.rounds());
    new Campaigns(hub.bucket).save(peace);
    Machine.startAll(machines);
    await()
        .atMost(Service.PATIENCE)
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> hub.plan(peace).finished());
    assertThat(Retry.candidates(hub.plan(peace))).as("errors without a fault").isEmpty();
    finished.add(peace);
    List<JsonNode> expected = promises.standings(peace);
    assertThat(expected.stream().map(entry -> entry.path("total").asInt()).distinct())
        .as("the totals of %s", expected)
        .hasSizeGreaterThan(1);

    Saboteur saboteur = new Saboteur(hub, machines, contestants);
    ExecutorService threads = Executors.newCachedThreadPool();
    for (List<Fault> burst : Lists.partition(faults, shape.burst())) {
      // The pipeline has to recover from each burst, and the next one finds it at work.
      int before = built.size();
      tendUntil(true, () -> built.size() > before);
      List<Future<?>> inflicted = new ArrayList<>();
      for (Fault fault : burst) {
        Random own = new Random(random.nextLong());
        inflicted.add(
            threads.submit(
                () -> {
                  saboteur.inflict(fault, own);
                  return null;
                }));
      }
      tendUntil(false, () -> inflicted.stream().allMatch(Future::isDone));
      for (Future<?> fault : inflicted) {
        fault.get();
      }
    }
    tendUntil(false, open::isEmpty);

    assertThat(machines).allMatch(machine -> machine.service.alive());
    promises.noBuildsOverlapped();
    for (Campaign campaign : finished) {
      promises.everyJobHasOneResult(campaign);
      promises.noFinishedBuildRanAgain(campaign);
      assertThat(promises.standings(campaign)).as(campaign.name()).isEqualTo(expected);
    }
    int queries = prometheus.everyDashboardQueryHasData();
    report(faults.size(), saboteur.inMidJob.get(), queries);
  }

  private void tendUntil(boolean adding, Callable<Boolean> condition) {
    await()
        .atMost(Service.PATIENCE)
        .pollInterval(Duration.ofSeconds(1))
        .until(
            () -> {
              try {
                tend(adding);
              } catch (OurFailure expected) {
                // The store is away.
              }
              return condition.call();
            });
  }

  /** Retries errors, as an operator would, and keeps builds coming. */
  private void tend(boolean adding) {
    int building = 0;
    for (Campaign campaign : List.copyOf(open)) {
      Plan plan = hub.plan(campaign);
      int errors = Retry.errors(hub.bucket, plan).size();
      retried += errors;
      List<Job> builds =
          campaign.entries().stream().map(entry -> new Job(entry, Step.BUILD)).toList();
      builds.stream().filter(build -> plan.state(build) == State.DONE).forEach(built::add);
      building += built.containsAll(builds) ? 0 : 1;
      if (errors == 0 && plan.finished()) {
        open.remove(campaign);
        finished.add(campaign);
        System.out.println(campaign.name() + " has finished");
      }
    }
    if (adding && building < shape.campaigns()) {
      Campaign next =
          contestants.campaign("c-%03d".formatted(finished.size() + open.size()), shape.rounds());
      new Campaigns(hub.bucket).save(next);
      open.add(next);
    }
  }

  private void report(int faults, int inMidJob, int queries) {
    List<History> jobs =
        finished.stream()
            .map(hub::plan)
            .flatMap(plan -> plan.jobs().stream().map(plan.ledger()::of))
            .toList();
    System.out.printf(
        "%d faults, %d of them on a process in mid-job%n"
            + "%d campaigns, each with the standings of the run without faults%n"
            + "%d jobs, each with one result, from %d attempts; %d were set aside and retried%n"
            + "%d builds from %d runs of the agent, with no overlap and none after its result%n"
            + "%d dashboard queries, each with data%n",
        faults,
        inMidJob,
        finished.size() - 1,
        jobs.size(),
        jobs.stream().mapToInt(History::attempts).sum(),
        retried,
        finished.stream().mapToInt(campaign -> campaign.entries().size()).sum(),
        contestants.asked.stream().map(Contestants.Asked::run).distinct().count(),
        queries);
  }
}
