package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;
import static dev.playoff.testrunner.benchmark.Benchmarks.share;

import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.benchmark.Comparison.Kind;
import dev.playoff.testrunner.report.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Counts verdicts against the right ones, and verdicts that should have stayed as they were. */
final class Tally {
  private static final String ROW = "%-24s %-18s %-20s %-18s %10s %10s %8s %7s";

  private final List<Comparison> comparisons = new ArrayList<>();
  private final Multiset<String> notBuilt = TreeMultiset.create();
  private final List<String> mistakes = new ArrayList<>();
  private int errors;
  private int pairs;
  private int steadyPairs;

  /** Our own error counts as {@code BLOCKED} on each check, so that it cannot raise a rate. */
  void expect(Outcome outcome, Map<String, Verdict> expected) {
    String game = outcome.game().name();
    if (outcome instanceof Outcome.Unplayed) {
      errors++;
      mistakes.add(Lines.text(outcome));
    }
    expected.forEach(
        (id, verdict) -> {
          if (!outcome.game().asksFor(id)) {
            return;
          }
          if (outcome instanceof Outcome.Played played) {
            played
                .verdicts()
                .find(id)
                .ifPresentOrElse(
                    found -> compare(played, new Comparison(game, verdict, found)),
                    () -> notBuilt.add(id));
          } else {
            comparisons.add(new Comparison(game, verdict, Check.of(id, Verdict.BLOCKED, "")));
          }
        });
  }

  /** Counts one pair of plays. The test gets a check of each, and says if they may differ. */
  void expectSteady(Outcome before, Outcome after, BiPredicate<Check, Check> mayDiffer) {
    pairs++;
    if (!(before instanceof Outcome.Played first && after instanceof Outcome.Played second)) {
      mistakes.add(after.game().name() + "  could not be compared, through our own error");
      return;
    }
    int known = mistakes.size();
    for (Check was : first.result().checks()) {
      Check now =
          second.verdicts().find(was.id()).orElse(Check.of(was.id(), Verdict.BLOCKED, "Absent."));
      if (now.verdict() != was.verdict() && !mayDiffer.test(was, now)) {
        mistakes.add(mistake(second, "changed from " + was.verdict(), now));
      }
    }
    steadyPairs += mistakes.size() == known ? 1 : 0;
  }

  List<String> mistakes() {
    return mistakes;
  }

  List<Comparison> comparisons() {
    return comparisons;
  }

  /** The share of the pairs of plays in which no verdict changed. */
  String steady() {
    return share(steadyPairs, pairs);
  }

  void printTable() {
    mistakes.forEach(System.out::println);
    print(
        "%n" + ROW,
        "check",
        "defects caught",
        "features passed",
        "NA right",
        "false PASS",
        "false FAIL",
        "false NA",
        "BLOCKED");
    Multimaps.asMap(Multimaps.index(comparisons, comparison -> comparison.found().id()))
        .forEach(Tally::printRow);
    printRow("all", comparisons);
    print("Our own errors: %d", errors);
    print("Expectations of checks that are not built: %d %s", notBuilt.size(), notBuilt);
  }

  static String right(List<Comparison> some, Verdict expected) {
    List<Comparison> those = some.stream().filter(one -> one.expected() == expected).toList();
    return share(count(those, Kind.RIGHT), those.size());
  }

  private void compare(Outcome.Played played, Comparison comparison) {
    comparisons.add(comparison);
    if (!comparison.isRight()) {
      mistakes.add(mistake(played, "should be " + comparison.expected(), comparison.found()));
    }
  }

  /** The game is named by its photos' folder. */
  private static String mistake(Outcome.Played played, String what, Check found) {
    return played.folder().getFileName() + "  " + what + ": " + Lines.text(found);
  }

  private static void printRow(String name, List<Comparison> some) {
    print(
        ROW,
        name,
        right(some, Verdict.FAIL),
        right(some, Verdict.PASS),
        right(some, Verdict.NA),
        count(some, Kind.FALSE_PASS),
        count(some, Kind.FALSE_FAIL),
        count(some, Kind.FALSE_NA),
        count(some, Kind.BLOCKED));
  }

  private static long count(List<Comparison> some, Kind kind) {
    return some.stream().filter(one -> one.kind() == kind).count();
  }
}
