package dev.playoff.app.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.app.Launched;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import dev.playoff.scripted.demo.DemoModels;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/**
 * Times the commands from a cold start, on inputs of the usual size and of ten times that.
 * Argument: a folder in which the inputs and the data are kept.
 */
public final class CommandsBenchmark {
  private static final String GAME =
      "libs/scripted-model/src/main/resources/dev/playoff/scripted/demo/shooter";
  private static final Duration SETTLING = Duration.ofSeconds(4);
  private static final Duration WAITING = Duration.ofSeconds(5);

  private CommandsBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    Path folder =
        arguments.length > 0
            ? Files.createDirectory(Path.of(arguments[0]).toAbsolutePath())
            : Files.createTempDirectory("playoff-benchmark");
    try {
      Stopwatch watch = new Stopwatch(folder);
      // This builds, if the checkout is stale.
      watch.finish(watch.start("--version"));
      watch.time("--help", 3, "--help");
      Files.createSymbolicLink(folder.resolve("game"), Launched.ROOT.resolve(GAME));
      watch.time("test, one game", 1, "test game --out report");
      campaign(watch);
      sized(watch, 1);
      sized(watch, 10);
      System.out.printf(
          "load average: %.1f%n",
          ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    } finally {
      if (arguments.length == 0) {
        FileUtils.deleteQuietly(folder.toFile());
      }
    }
  }

  /** One scripted model builds the demo's game, after it has kept the process waiting. */
  private static void campaign(Stopwatch watch) throws Exception {
    Script good = DemoModels.all(List.of()).get("scripted-good");
    CountDownLatch asked = new CountDownLatch(1);
    CountDownLatch measured = new CountDownLatch(1);
    Script slow =
        request -> {
          asked.countDown();
          measured.await();
          return good.answer(request);
        };
    try (ScriptedServer server = new ScriptedServer(Map.of(Clones.model(0), slow))) {
      watch.time("init", 1, "init new --server " + server.url());
      Files.writeString(
          watch.folder().resolve("campaign.yaml"),
          "{name: timed, server: '%s', models: %s, contests: quick}"
              .formatted(server.url(), Clones.model(0)));
      watch.time("check", 1, "check campaign.yaml");
      long start = System.nanoTime();
      Process run = watch.start("run campaign.yaml");
      try {
        assertThat(asked.await(2, TimeUnit.MINUTES)).as("the model is asked").isTrue();
        System.out.printf(
            "%-44s %6.2f s%n", "run, until the model is asked", (System.nanoTime() - start) / 1e9);
        System.out.printf(
            "%-44s %6.1f%% of a core%n",
            "run, while the model thinks",
            100 * shareOfACore(run.children().findFirst().orElseThrow()));
      } finally {
        measured.countDown();
      }
      watch.finish(run);
    }
  }

  private static double shareOfACore(ProcessHandle process) throws InterruptedException {
    Thread.sleep(SETTLING.toMillis());
    Duration before = process.info().totalCpuDuration().orElseThrow();
    Thread.sleep(WAITING.toMillis());
    return (double) process.info().totalCpuDuration().orElseThrow().minus(before).toMillis()
        / WAITING.toMillis();
  }

  private static void sized(Stopwatch watch, int times) throws IOException, InterruptedException {
    Inputs inputs = new Inputs(watch.folder());
    watch.time("rank, " + 15 * times + " models", 3, "rank " + inputs.scores(15 * times));
    watch.time("logs, " + 5 * times + " MB", 3, "logs " + inputs.log(5 * times));
    watch.time(
        "judge --check, " + 50 * times + " rows",
        1,
        "judge --check --shots shots " + inputs.sheet(50 * times));
    int entries = 10 * times;
    Clones.growTo(entries, watch.data(), "timed");
    watch.time("status, " + entries + " entries", 1, "status timed");
    watch.time("export, " + entries + " entries", 1, "export timed --out site-" + entries);
    watch.time(
        "import, " + entries + " empty folders",
        1,
        "import %s.yaml %<s".formatted(inputs.emptyEntries(entries)));
  }
}
