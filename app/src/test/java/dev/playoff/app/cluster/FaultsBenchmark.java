package dev.playoff.app.cluster;

import java.time.Duration;
import java.util.List;
import java.util.Random;

/**
 * The long fault test, with each role in a process of its own. Arguments: the faults (105), and the
 * seed (1), which fixes their order and their victims.
 */
public final class FaultsBenchmark {
  private static final List<String> ROLES =
      List.of(
          "agent-runner", "log-aggregator", "test-runner", "test-runner", "judge", "scoreboard");

  private FaultsBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 105;
    Random random = new Random(arguments.length > 1 ? Long.parseLong(arguments[1]) : 1);
    FaultRun.Shape shape =
        new FaultRun.Shape(ROLES, List.of("v1", "v2"), Duration.ofSeconds(1), 5, 2);
    Isolation.run(
        FaultsBenchmark.class,
        arguments,
        folder -> new FaultRun(folder, shape).endure(Fault.deal(count, random), random));
  }
}
