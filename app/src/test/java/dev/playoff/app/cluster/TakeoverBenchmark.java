package dev.playoff.app.cluster;

import static org.awaitility.Awaitility.await;

import dev.playoff.core.result.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How soon a second test worker has the job of one that is killed. The argument: the kills (5). */
public final class TakeoverBenchmark {
  private TakeoverBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    int kills = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 5;
    Isolation.run(TakeoverBenchmark.class, arguments, folder -> kill(new Hub(folder), kills));
  }

  private static void kill(Hub hub, int kills) throws Exception {
    List<Machine> workers =
        List.of(new Machine(hub, "test-runner"), new Machine(hub, "test-runner"));
    Machine.startAll(workers);
    for (int kill = 1; kill <= kills; kill++) {
      Games games = new Games(hub, "kill-" + kill, 1);
      Job job = games.playtests().get(0);
      Machine victim =
          await()
              .atMost(Service.PATIENCE)
              .until(() -> workers.stream().filter(Machine::busy).findAny(), Optional::isPresent)
              .orElseThrow();
      Instant killed = Instant.now();
      victim.service.kill();
      games.play();
      Duration taken = Duration.between(killed, games.began(job, 2).orElseThrow());
      System.out.printf(Locale.ROOT, "taken up after %.1f s%n", taken.toMillis() / 1e3);
      victim.service.start();
    }
  }
}
