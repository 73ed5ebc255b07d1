package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;

import dev.playoff.testrunner.batch.Batch;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.browser.Usage;
import dev.playoff.testrunner.playtest.Playtester;
import dev.playoff.testrunner.report.Lines;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "memory", description = "Whether memory stays flat while one playtester plays on.")
public final class MemoryBenchmark implements Runnable {
  private static final int READINGS = 20;
  private static final String ROW = "%6s %8s %13s %10s %10s";

  @Mixin private PublicGames games;

  @Option(names = "--plays", description = "The games repeat up to this number. Default: 500.")
  private int plays = 500;

  public static void main(String... arguments) {
    Benchmarks.run(new MemoryBenchmark(), arguments);
  }

  @Override
  public void run() {
    List<Game> chosen = List.copyOf(games.choose().keySet());
    OutFolder out = OutFolder.prepare(games.selection.out);
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    print(ROW, "plays", "JVM MB", "live heap MB", "driver MB", "processes");
    try (Playtester playtester = new Playtester()) {
      for (int play = 1; play <= plays; play++) {
        Game game = chosen.get((play - 1) % chosen.size());
        if (Batch.play(playtester, game, out.folder(play, game))
            instanceof Outcome.Unplayed error) {
          print("%s", Lines.text(error));
        }
        if (play % Math.max(1, plays / READINGS) == 0) {
          memory.gc();
          long heap = memory.getHeapMemoryUsage().getUsed() >> 20;
          ProcessHandle jvm = ProcessHandle.current();
          print(
              ROW,
              play,
              Usage.of(Stream.of(jvm)).proportionalBytes() >> 20,
              heap,
              Usage.of(jvm.descendants()).proportionalBytes() >> 20,
              jvm.descendants().count() + 1);
        }
      }
    }
  }
}
