package dev.playoff.app.cluster;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * One test worker on one core against two on a core each, in network namespaces of their own. It
 * needs two idle cores. The argument is the number of games (12).
 */
public final class ScalingBenchmark {
  private ScalingBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    int games = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 12;
    Isolation.run(ScalingBenchmark.class, arguments, folder -> compare(new Hub(folder), games));
  }

  private static void compare(Hub hub, int games) throws Exception {
    Machine first = worker(hub, 0);
    Machine second = worker(hub, 1);
    Machine.startAll(List.of(first, second));
    // Until the compiler has settled, whichever is timed first would pay for it.
    new Games(hub, "warm-up", 20).play();
    Duration two = new Games(hub, "two", games).play();
    second.service.terminate();
    Duration one = new Games(hub, "one", games).play();
    System.out.printf(
        Locale.ROOT,
        "%d games: one worker %.1f s, two workers %.1f s, %.2f times as fast%n",
        games,
        one.toMillis() / 1e3,
        two.toMillis() / 1e3,
        (double) one.toMillis() / two.toMillis());
  }

  /** With no judge to ask, judging only lets the campaigns end. */
  private static Machine worker(Hub hub, int core) throws Exception {
    return new Machine(hub, "test-runner,judge", "taskset", "--cpu-list", Integer.toString(core));
  }
}
