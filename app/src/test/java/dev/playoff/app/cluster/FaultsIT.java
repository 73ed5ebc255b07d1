package dev.playoff.app.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.playoff.app.Launched;
import dev.playoff.sandbox.Programs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The short form of {@link FaultsBenchmark}. */
class FaultsIT {
  private static final List<Fault> FAULTS =
      List.of(
          Fault.FAILING_MODEL_SERVER,
          Fault.KILLED_AGENT_RUNNER,
          Fault.KILLED_TEST_RUNNER,
          Fault.PAUSED_WORKER,
          Fault.WIPED_BROKER,
          Fault.FULL_DISK);

  @Test
  void faultsOnRealKafkaAndMinioChangeNoStandings(
      @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
    assumeTrue(Programs.find("minio").isPresent(), "MinIO is not installed");
    assumeTrue(Programs.find("prometheus").isPresent(), "Prometheus is not installed");
    assumeTrue(
        new ProcessBuilder("unshare", "--map-root-user", "--net", "true").start().waitFor() == 0,
        "this user cannot make namespaces");
    Launched.archiveClasses();
    Process run = Isolation.command(FaultsIT.class, folder).redirectErrorStream(true).start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    assertThat(run.waitFor()).as("%sThe logs are in %s", output, folder).isZero();
    assertThat(output).contains(FAULTS.size() + " faults");
  }

  public static void main(String[] arguments) throws Exception {
    FaultRun.Shape shape =
        new FaultRun.Shape(
            List.of("agent-runner", "test-runner", "log-aggregator,judge,scoreboard"),
            List.of("v1"),
            Duration.ofMillis(300),
            FAULTS.size(),
            1);
    Isolation.run(
        FaultsIT.class,
        arguments,
        folder -> new FaultRun(folder, shape).endure(FAULTS, new Random(1)));
  }
}
