package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;
import static dev.playoff.testrunner.benchmark.Benchmarks.share;

import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.report.Counts;
import dev.playoff.testrunner.report.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "publicgames", description = "How much is decided on games by other people.")
public final class PublicGamesBenchmark implements Runnable {
  private static final List<String> MAIN =
      List.of("desktop.starts", "desktop.runs", "desktop.keys");
  private static final int DRAW = 40;
  private static final String ROW = "%-24s %5s %5s %7s %5s  %s";

  @Mixin private PublicGames games;
  @Mixin private Browsers browsers;

  @Option(
      names = "--check",
      defaultValue = "loads|starts|runs|keys",
      description = "Lists each FAIL and BLOCKED of these checks. Default: ${DEFAULT-VALUE}.")
  private Pattern listed;

  public static void main(String... arguments) {
    Benchmarks.run(new PublicGamesBenchmark(), arguments);
  }

  @Override
  public void run() {
    Map<Game, PublicGame> chosen = games.choose();
    List<Outcome> outcomes = browsers.play(List.copyOf(chosen.keySet()), games.selection.out);
    List<Outcome.Played> played = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      if (outcome instanceof Outcome.Played one) {
        played.add(one);
        printDoubts(one, chosen.get(one.game()));
      } else {
        print("%s", Lines.text(outcome));
      }
    }
    print("%nThe draw to examine, with starts, runs and keys:");
    outcomes.stream().limit(DRAW).forEach(one -> print("%-46s %s", one.game().name(), main(one)));
    printCounts(played);
    long decided = played.stream().filter(one -> !main(one).contains(Verdict.BLOCKED)).count();
    print("All of starts, runs and keys decided: %s", share(decided, outcomes.size()));
    for (String rating : List.of("yes", "no")) {
      List<Outcome.Played> rated =
          played.stream().filter(one -> chosen.get(one.game()).ratedRuns().equals(rating)).toList();
      long dead = rated.stream().filter(one -> one.verdicts().dead()).count();
      print("Called dead, of those rated 'runs: %s': %s", rating, share(dead, rated.size()));
    }
    BotFigures.printAll(outcomes);
    print("Our own errors: %d", outcomes.size() - played.size());
  }

  private void printDoubts(Outcome.Played played, PublicGame row) {
    Object folder = played.folder().getFileName();
    for (Check check : played.result().checks()) {
      boolean doubtful = check.verdict() == Verdict.FAIL || check.verdict() == Verdict.BLOCKED;
      if (doubtful && listed.matcher(check.id()).find()) {
        print("%s  %s", folder, Lines.text(check));
      }
    }
    if (row.ratedRuns().equals(played.verdicts().dead() ? "yes" : "no")) {
      print("%s  is at odds with its rating, 'runs: %s'", folder, row.ratedRuns());
    }
  }

  private static List<Verdict> main(Outcome outcome) {
    return outcome instanceof Outcome.Played played
        ? MAIN.stream().map(played.verdicts()::of).toList()
        : List.of();
  }

  private static void printCounts(List<Outcome.Played> played) {
    print("%n" + ROW, "check", "PASS", "FAIL", "BLOCKED", "NA", "decided");
    Counts.byCheck(played)
        .forEach(
            (id, counts) -> {
              long decided = counts.pass() + counts.fail() + counts.na();
              print(
                  ROW,
                  id,
                  counts.pass(),
                  counts.fail(),
                  counts.blocked(),
                  counts.na(),
                  share(decided, decided + counts.blocked()));
            });
  }
}
