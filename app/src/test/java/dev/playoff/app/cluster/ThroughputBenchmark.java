package dev.playoff.app.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignBuilder;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.StepWork;
import dev.playoff.core.worker.Topics;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * What Kafka, MinIO and the worker loop carry when the steps themselves do nothing. The arguments
 * are numbers of entries, each a multiple of 100 (1000 10000).
 */
public final class ThroughputBenchmark {
  private static final int REPEATS = 100;
  private static final List<URI> SERVERS =
      IntStream.range(0, 4).mapToObj(gpu -> URI.create("http://gpu" + gpu + ".invalid")).toList();

  private final Hub hub;
  private final TrivialWorkers workers;
  private final AtomicLong lastJob = new AtomicLong();

  private ThroughputBenchmark(Hub hub) throws Exception {
    this.hub = hub;
    workers = new TrivialWorkers(hub);
    StepWork work =
        attempt -> {
          lastJob.set(System.nanoTime());
          return TrivialWorkers.NOTHING.run(attempt);
        };
    for (URI server : SERVERS) {
      workers.start(Topics.builds(Server.at(server)), Step.BUILD, work);
      workers.start(Topics.METRICS, Step.METRICS, work);
      workers.start(Topics.PLAYTESTS, Step.PLAYTEST, work);
      workers.start(Topics.JUDGINGS, Step.JUDGING, work);
    }
  }

  public static void main(String[] arguments) throws Exception {
    Isolation.run(
        ThroughputBenchmark.class,
        arguments,
        folder -> {
          ThroughputBenchmark benchmark = new ThroughputBenchmark(new Hub(folder));
          benchmark.workers.seeThrough(campaign("warm-up", 4, 10), plan -> {});
          for (String entries :
              arguments.length > 0 ? List.of(arguments) : List.of("1000", "10000")) {
            benchmark.measure(
                campaign("entries-" + entries, Integer.parseInt(entries) / REPEATS, REPEATS));
          }
        });
  }

  private void measure(Campaign campaign) throws InterruptedException {
    AtomicLong heap = new AtomicLong();
    List<Duration> before = cpu();
    long start = System.nanoTime();
    Plan plan = workers.seeThrough(campaign, now -> heap.accumulateAndGet(liveHeap(), Math::max));
    double seconds = (lastJob.get() - start) / 1e9;
    List<Duration> after = cpu();
    assertThat(plan.jobs())
        .allMatch(job -> plan.state(job) == State.DONE && plan.ledger().of(job).attempts() == 1);
    System.out.printf(
        Locale.ROOT,
        "%d entries: %.0f s, %.0f jobs a second; CPU seconds of workers, Kafka and MinIO: %s; most live heap: %d MiB%n",
        campaign.entries().size(),
        seconds,
        plan.jobs().size() / seconds,
        IntStream.range(0, 3)
            .mapToObj(part -> after.get(part).minus(before.get(part)).toSeconds())
            .toList(),
        heap.get() >> 20);
  }

  private List<Duration> cpu() {
    return List.of(
        ProcessHandle.current().info().totalCpuDuration().orElseThrow(),
        hub.kafka.cpu(),
        hub.minio.cpu());
  }

  private static long liveHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static Campaign campaign(String name, int models, int repeats) {
    CampaignBuilder campaign =
        Campaign.named(name).contest(Contestants.contest(List.of("v1"))).repeats(repeats);
    IntStream.range(0, models)
        .forEach(model -> campaign.models(SERVERS.get(model % SERVERS.size()), "m" + model));
    return campaign.build();
  }
}
