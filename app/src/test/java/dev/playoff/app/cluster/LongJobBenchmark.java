package dev.playoff.app.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.StepWork;
import dev.playoff.core.worker.Topics;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A playtest step that sleeps for minutes, beside two idle workers. The argument: minutes (10). */
public final class LongJobBenchmark {
  private LongJobBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    int minutes = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 10;
    Isolation.run(LongJobBenchmark.class, arguments, folder -> run(new Hub(folder), minutes));
  }

  private static void run(Hub hub, int minutes) throws Exception {
    AtomicInteger runs = new AtomicInteger();
    StepWork slow =
        attempt -> {
          runs.incrementAndGet();
          Thread.sleep(Duration.ofMinutes(minutes).toMillis());
          return TrivialWorkers.NOTHING.run(attempt);
        };
    URI server = URI.create("http://gpu.invalid");
    TrivialWorkers workers = new TrivialWorkers(hub);
    workers.start(Topics.builds(Server.at(server)), Step.BUILD, TrivialWorkers.NOTHING);
    workers.start(Topics.METRICS, Step.METRICS, TrivialWorkers.NOTHING);
    workers.start(Topics.JUDGINGS, Step.JUDGING, TrivialWorkers.NOTHING);
    for (int worker = 0; worker < 3; worker++) {
      workers.start(Topics.PLAYTESTS, Step.PLAYTEST, slow);
    }
    workers.seeThrough(
        Campaign.named("long")
            .models(server, "m")
            .contest(Contestants.contest(List.of("v1")))
            .build(),
        plan -> {});
    System.out.printf("runs of a playtest of %d minutes: %d%n", minutes, runs.get());
    assertThat(runs).hasValue(1);
  }
}
