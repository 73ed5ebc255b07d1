package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;

import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.Outcome;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "repeatability", description = "Whether a game always gets the same verdicts.")
public final class RepeatabilityBenchmark implements Runnable {
  @Mixin private PublicGames games;
  @Mixin private Browsers browsers;

  @Option(names = "--times", description = "Plays of each game. Default: 10.")
  private int times = 10;

  @Option(names = "--busy", description = "Keeps every core spinning meanwhile.")
  private boolean busy;

  public static void main(String... arguments) {
    Benchmarks.run(new RepeatabilityBenchmark(), arguments);
  }

  @Override
  public void run() {
    List<Game> chosen = List.copyOf(games.choose().keySet());
    for (int i = 0; busy && i < Runtime.getRuntime().availableProcessors(); i++) {
      Thread spinner = new Thread(RepeatabilityBenchmark::spin);
      spinner.setDaemon(true);
      spinner.start();
    }
    // Round after round, so that what one game leaves behind would show in the next.
    List<Game> plays = Collections.nCopies(times, chosen).stream().flatMap(List::stream).toList();
    List<Outcome> outcomes = browsers.play(plays, games.selection.out);
    int steady = 0;
    for (int first = 0; first < chosen.size(); first++) {
      Tally tally = new Tally();
      for (int again = first + chosen.size(); again < plays.size(); again += chosen.size()) {
        tally.expectSteady(outcomes.get(first), outcomes.get(again), (was, now) -> false);
      }
      tally.mistakes().forEach(System.out::println);
      steady += tally.mistakes().isEmpty() ? 1 : 0;
    }
    print(
        "Games with the same verdicts in all %d plays: %s",
        times, Benchmarks.share(steady, chosen.size()));
  }

  private static void spin() {
    while (!Thread.currentThread().isInterrupted()) {
      Thread.onSpinWait();
    }
  }
}
