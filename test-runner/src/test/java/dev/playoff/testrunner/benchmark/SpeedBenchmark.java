package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import com.google.common.math.Quantiles;
import dev.playoff.core.fault.BadInput;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.testrunner.batch.Batch;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.browser.Usage;
import dev.playoff.testrunner.playtest.Playtester;
import dev.playoff.testrunner.report.Lines;
import dev.playoff.testrunner.report.Overview;
import dev.playoff.testrunner.report.TestReport;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "speed", description = "CPU and wall time a game, one at a time after a warm-up.")
public final class SpeedBenchmark implements Runnable {
  @Mixin private PublicGames games;

  @Option(
      names = "--real-clock",
      description = "Plays the first N games' scenarios on the real clock too. Default: 3.")
  private int realClock = 3;

  @Option(
      names = "--peer",
      description = "A program to time on each game too. Its one argument is the game's folder.")
  private Path peer;

  @Option(names = "--fixtures", description = "Plays the unedited fixtures, not public games.")
  private boolean fixtures;

  private record Timing(boolean webGl, double cpu, double wall) {}

  public static void main(String... arguments) {
    Benchmarks.run(new SpeedBenchmark(), arguments);
  }

  @Override
  public void run() {
    Map<Game, Boolean> chosen = gamesAndWhetherInWebGl();
    OutFolder out = OutFolder.prepare(games.selection.out);
    TestReport report = new TestReport(out, Language.EN);
    List<Outcome> outcomes = new ArrayList<>();
    List<Timing> timings = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    List<Double> peerTimes = new ArrayList<>();
    try (Playtester playtester = new Playtester()) {
      Game first = chosen.keySet().iterator().next();
      Batch.play(playtester, first, out.folder(0, first));
      for (Game game : chosen.keySet()) {
        double cpuBefore = cpuSeconds(playtester);
        Stopwatch watch = Stopwatch.createStarted();
        Outcome outcome = Batch.play(playtester, game, out.folder(outcomes.size() + 1, game));
        double wall = watch.elapsed().toMillis() / 1000.0;
        double cpu = cpuSeconds(playtester) - cpuBefore;
        outcomes.add(outcome);
        report.add(outcome);
        if (outcome instanceof Outcome.Unplayed) {
          print("%s", Lines.text(outcome));
          continue;
        }
        timings.add(new Timing(chosen.get(game), cpu, wall));
        print("%-46s %6.2f CPU s %6.2f s", game.name(), cpu, wall);
        if (peer != null) {
          peerTimes.add(timePeer(game));
          print("%-46s %19.2f s", "  the peer", peerTimes.get(peerTimes.size() - 1));
        }
        if (ratios.size() < realClock) {
          double real = playtester.replayOnRealClock().toMillis() / 1000.0;
          ratios.add(real / wall);
          print("%-46s %19.2f s", "  on the real clock", real);
        }
      }
    }
    report.finish(Overview.of(outcomes, out));
    BotFigures.printAll(outcomes);
    print("%n%-28s %5s %8s %8s %8s", "", "games", "median", "90%", "most");
    printRow("CPU s", timings.stream().filter(one -> !one.webGl()).map(Timing::cpu));
    printRow("CPU s, WebGL", timings.stream().filter(Timing::webGl).map(Timing::cpu));
    printRow("wall s", timings.stream().filter(one -> !one.webGl()).map(Timing::wall));
    printRow("wall s, WebGL", timings.stream().filter(Timing::webGl).map(Timing::wall));
    printRow("wall s, the peer", peerTimes.stream());
    printRow("real clock / our clock", ratios.stream());
    print(
        "Our own errors: %d. Load average: %.1f on %d cores.",
        chosen.size() - timings.size(),
        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(),
        Runtime.getRuntime().availableProcessors());
  }

  private Map<Game, Boolean> gamesAndWhetherInWebGl() {
    if (!fixtures) {
      return Maps.transformValues(games.choose(), PublicGame::usesWebGl);
    }
    Selection selection = games.selection;
    List<Fixture> unedited =
        Fixture.all(selection.part).stream().map(Fixture::unedited).distinct().toList();
    return Maps.toMap(
        selection.choose(unedited, Fixture::name).stream()
            .map(
                one ->
                    new Game(one.name(), one.source(), one.labels().genre(), selection.suites, ""))
            .toList(),
        game -> false);
  }

  private double timePeer(Game game) {
    Stopwatch watch = Stopwatch.createStarted();
    try {
      Process process =
          new ProcessBuilder(peer.toString(), game.path().toString()).inheritIO().start();
      if (process.onExit().join().exitValue() != 0) {
        throw new BadInput(peer + " failed on " + game.name() + ".");
      }
    } catch (IOException e) {
      throw new BadInput("Cannot run " + peer + ": " + e.getMessage(), e);
    }
    return watch.elapsed().toMillis() / 1000.0;
  }

  /** A game's browser is killed when the game ends, so no parent's counters get its time. */
  private static double cpuSeconds(Playtester playtester) {
    ProcessHandle jvm = ProcessHandle.current();
    Usage tree = Usage.of(Stream.concat(Stream.of(jvm), jvm.descendants()));
    return tree.cpu().plus(playtester.browserCpu()).toMillis() / 1000.0;
  }

  private static void printRow(String name, Stream<Double> stream) {
    List<Double> values = stream.toList();
    if (!values.isEmpty()) {
      Map<Integer, Double> at = Quantiles.percentiles().indexes(50, 90, 100).compute(values);
      print(
          "%-28s %5d %8.2f %8.2f %8.2f", name, values.size(), at.get(50), at.get(90), at.get(100));
    }
  }
}
