package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "sabotage", description = "Breaks working public games, and sees what flips.")
public final class SabotageBenchmark implements Runnable {
  @Mixin private PublicGames games;
  @Mixin private Browsers browsers;

  @Option(names = "--sabotage", split = ",", defaultValue = "keys,freeze,veil,throw")
  private List<Sabotage> sabotages;

  private record Trial(Outcome.Played intact, Sabotage sabotage) {}

  public static void main(String... arguments) {
    Benchmarks.run(new SabotageBenchmark(), arguments);
  }

  @Override
  public void run() {
    Map<Game, PublicGame> chosen = games.choose();
    Tally tally = new Tally();
    List<Trial> trials = new ArrayList<>();
    for (Outcome outcome : browsers.play(List.copyOf(chosen.keySet()), out("intact"))) {
      if (!(outcome instanceof Outcome.Played played)) {
        tally.expect(outcome, Map.of());
      } else if (!chosen.get(outcome.game()).ratedRuns().equals("no")) {
        sabotages.stream()
            .filter(sabotage -> works(played, sabotage))
            .forEach(sabotage -> trials.add(new Trial(played, sabotage)));
      }
    }
    List<Game> broken =
        trials.stream().map(trial -> trial.sabotage().of(trial.intact().game())).toList();
    List<Outcome> outcomes = browsers.play(broken, out("sabotaged"));
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      tally.expect(outcomes.get(i), Map.of(trial.sabotage().target(), Verdict.FAIL));
      tally.expectSteady(trial.intact(), outcomes.get(i), trial.sabotage()::mayChange);
    }
    tally.printTable();
    print("Sabotages that changed no unrelated verdict: %s", tally.steady());
    print(
        "Sabotages left out, as the intact game did not pass: %d",
        chosen.size() * sabotages.size() - trials.size());
  }

  private static boolean works(Outcome.Played played, Sabotage sabotage) {
    return Stream.of("desktop.starts", "desktop.runs", sabotage.target())
        .allMatch(id -> played.verdicts().of(id) == Verdict.PASS);
  }

  private Path out(String name) {
    return games.selection.out == null ? null : games.selection.out.resolve(name);
  }
}
