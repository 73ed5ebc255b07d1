package dev.playoff.app.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;

/** Brings faults about and mends them. Several may be under way, but one at a time on a process. */
final class Saboteur {
  private static final Duration AWAY = Duration.ofSeconds(30);

  /** Long enough to be taken for dead. */
  private static final Duration PAUSE = Duration.ofSeconds(20);

  private static final Duration FULL = Duration.ofSeconds(10);
  private static final int LOOKS_FOR_A_JOB = 400;

  /** The other faults of a burst get this long to find their victims at work. */
  private static final Duration HEAD_START = Duration.ofSeconds(6);

  private interface Harm {
    void to(Machine machine) throws IOException, InterruptedException;
  }

  final AtomicInteger inMidJob = new AtomicInteger();
  private final Hub hub;
  private final List<Machine> machines;
  private final Machine secondRunner;
  private final Contestants contestants;

  Saboteur(Hub hub, List<Machine> machines, Contestants contestants)
      throws IOException, InterruptedException {
    this.hub = hub;
    this.machines = machines;
    this.contestants = contestants;
    secondRunner = new Machine(hub, "agent-runner");
  }

  /** Returns once the fault is mended. */
  void inflict(Fault fault, Random random) throws IOException, InterruptedException {
    Thread.sleep(random.nextInt(1000));
    String worker = List.of("test-runner", "judge", "log-aggregator").get(random.nextInt(3));
    String writer = random.nextBoolean() ? "agent-runner" : "test-runner";
    Harm kill = machine -> machine.service.kill();
    Harm pause = machine -> machine.service.pause(PAUSE);
    switch (fault) {
      case KILLED_AGENT_RUNNER -> harm(fault, "agent-runner", random, kill);
      case KILLED_LOG_AGGREGATOR -> harm(fault, "log-aggregator", random, kill);
      case KILLED_TEST_RUNNER -> harm(fault, "test-runner", random, kill);
      case KILLED_JUDGE -> harm(fault, "judge", random, kill);
      case KILLED_SCOREBOARD -> harm(fault, "scoreboard", random, kill);
      case PAUSED_AGENT_RUNNER -> harm(fault, "agent-runner", random, pause);
      case PAUSED_WORKER -> harm(fault, worker, random, pause);
      case TERMINATED_WORKER -> harm(fault, writer, random, machine -> machine.service.terminate());
      case FULL_DISK -> harm(fault, writer, random, machine -> machine.fillDisk(FULL));
      case SECOND_RUNNER -> runSecondRunner();
      case RESTARTED_BROKER, WIPED_BROKER -> restartBroker(fault);
      case STORE_AWAY -> takeStoreAway(random.nextBoolean());
      case FAILING_MODEL_SERVER -> {
        say(fault, "");
        contestants.failNextRequest();
      }
    }
  }

  private void harm(Fault fault, String role, Random random, Harm harm)
      throws IOException, InterruptedException {
    List<Machine> fit = machines.stream().filter(machine -> machine.roles.contains(role)).toList();
    Machine machine = fit.get(random.nextInt(fit.size()));
    synchronized (machine) {
      for (int looks = 0;
          looks < LOOKS_FOR_A_JOB && !machine.busy() && !role.equals("scoreboard");
          looks++) {
        Thread.sleep(20);
      }
      assertThat(machine.service.alive()).as("%s has stayed up", machine).isTrue();
      boolean busy = machine.busy();
      inMidJob.addAndGet(busy ? 1 : 0);
      say(fault, machine + (busy ? ", in mid-job" : ""));
      harm.to(machine);
      // Starts that are bound to fail would take the CPU that the broker needs to come back.
      hub.awaitBroker();
      machine.service.start();
    }
  }

  private void runSecondRunner() throws InterruptedException {
    synchronized (secondRunner) {
      say(Fault.SECOND_RUNNER, secondRunner.toString());
      secondRunner.service.start();
      Thread.sleep(PAUSE.toMillis());
      // With the store there, it gives its lease back, and nobody has to sit out the term.
      synchronized (hub.minio) {
        secondRunner.service.terminate();
      }
    }
  }

  private void restartBroker(Fault fault) throws IOException, InterruptedException {
    Thread.sleep(HEAD_START.toMillis());
    synchronized (hub.kafka) {
      say(fault, "");
      hub.kafka.kill();
      if (fault == Fault.WIPED_BROKER) {
        FileUtils.deleteDirectory(hub.folder.resolve("kafka").toFile());
      }
      hub.kafka.start();
    }
  }

  private void takeStoreAway(boolean hanging) throws IOException, InterruptedException {
    Thread.sleep(HEAD_START.toMillis());
    synchronized (hub.minio) {
      say(Fault.STORE_AWAY, hanging ? "hanging" : "killed");
      if (hanging) {
        hub.minio.pause(AWAY);
      } else {
        hub.minio.kill();
        Thread.sleep(AWAY.toMillis());
        hub.minio.start();
      }
    }
  }

  private static void say(Fault fault, String detail) {
    System.out.printf("%tT %s %s%n", LocalTime.now(ZoneId.systemDefault()), fault, detail);
  }
}
