package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;
import static dev.playoff.testrunner.benchmark.Benchmarks.share;

import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.browser.EntryFiles;
import dev.playoff.testrunner.perception.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** How far the bots get on public games of the three genres. */
final class BotFigures {
  private static final int DRAW = 40;

  private BotFigures() {}

  static void printAll(List<Outcome> outcomes) {
    List<Outcome> all = outcomes.stream().filter(one -> one.game().genre() != Genre.ANY).toList();
    if (all.isEmpty()) {
      return;
    }
    List<Outcome.Played> played =
        all.stream()
            .filter(Outcome.Played.class::isInstance)
            .map(Outcome.Played.class::cast)
            .toList();
    print("%nThe draw to examine, of shooters, falling blocks and defence, with playable:");
    all.stream()
        .limit(DRAW)
        .forEach(
            one ->
                print(
                    "%-46s %s",
                    one.game().name(),
                    one instanceof Outcome.Played done ? done.playable().word() : "our error"));
    print(
        "%nPlayable decided: %s",
        share(
            played.stream().filter(one -> one.playable() != Playable.UNKNOWN).count(), all.size()));
    printRate(
        "A line cleared, in falling-block games not found broken",
        working(played, Genre.BLOCKS),
        one -> !measured(one, "blocks.line-clear").getOrDefault("rows", "0").equals("0"));
    List<Outcome.Played> shooters = working(played, Genre.SHOOTER);
    printRate(
        "A kill, in shooters not found broken",
        shooters,
        one -> one.verdicts().of("shooter.kills") == Verdict.PASS);
    printRate(
        "A boss fought, in those of them whose source names one",
        shooters.stream().filter(BotFigures::namesBoss).toList(),
        one -> measured(one, "shooter.boss").containsKey("after"));
  }

  /** An undecided game counts as working, so that the tester's own blindness counts against it. */
  private static List<Outcome.Played> working(List<Outcome.Played> played, Genre genre) {
    return played.stream()
        .filter(one -> one.game().genre() == genre && one.playable() != Playable.NO)
        .toList();
  }

  private static Map<String, String> measured(Outcome.Played played, String check) {
    return played.verdicts().find(check).map(Check::measured).orElse(Map.of());
  }

  private static boolean namesBoss(Outcome.Played played) {
    try {
      return EntryFiles.at(played.game().path())
          .filter(files -> Words.BOSS.in(files.code()))
          .isPresent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void printRate(
      String name, List<Outcome.Played> games, Predicate<Outcome.Played> done) {
    print("%s: %s", name, share(games.stream().filter(done).count(), games.size()));
    games.stream().filter(done.negate()).forEach(one -> print("    not in %s", one.game().name()));
  }
}
