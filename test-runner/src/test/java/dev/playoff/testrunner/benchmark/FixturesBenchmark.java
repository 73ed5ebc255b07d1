package dev.playoff.testrunner.benchmark;

import static dev.playoff.testrunner.benchmark.Benchmarks.print;

import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "fixtures", description = "Accuracy on games whose right verdicts are known.")
public final class FixturesBenchmark implements Runnable {
  @Mixin private Selection selection;
  @Mixin private Browsers browsers;

  @Option(
      names = "--check",
      description =
          "Only variants that change a check whose id holds this regular expression. The unedited"
              + " games and the harmless edits stay.")
  private Pattern check = Pattern.compile("");

  public static void main(String... arguments) {
    Benchmarks.run(new FixturesBenchmark(), arguments);
  }

  @Override
  public void run() {
    List<Fixture> fitting = Fixture.all(selection.part).stream().filter(this::fits).toList();
    Set<Fixture> chosen = Set.copyOf(selection.choose(fitting, Fixture::name));
    List<Fixture> fixtures = fitting.stream().filter(chosen::contains).toList();
    Tally tally = measure(fixtures, selection.suites, browsers, selection.out);
    tally.printTable();
    // Variants repeat their game's easy passes, which would flatter the rate of all.
    List<Comparison> unedited =
        tally.comparisons().stream().filter(one -> !one.game().contains("/")).toList();
    print("Features passed in the unedited games: %s", Tally.right(unedited, Verdict.PASS));
    print("Harmless edits that changed no verdict: %s", tally.steady());
  }

  /** Plays the fixtures, and the unedited game of each harmless edit too. */
  static Tally measure(List<Fixture> chosen, Set<Suite> suites, Browsers browsers, Path out) {
    List<Fixture> fixtures =
        chosen.stream()
            .flatMap(one -> one.isHarmlessEdit() ? Stream.of(one.unedited(), one) : Stream.of(one))
            .distinct()
            .toList();
    List<Outcome> outcomes = play(fixtures, suites, browsers, out);
    Tally tally = new Tally();
    for (int i = 0; i < fixtures.size(); i++) {
      Fixture fixture = fixtures.get(i);
      tally.expect(outcomes.get(i), fixture.expected());
      if (fixture.isHarmlessEdit()) {
        tally.expectSteady(
            outcomes.get(fixtures.indexOf(fixture.unedited())),
            outcomes.get(i),
            (was, now) -> !fixture.isSureOf(was.id()));
      }
    }
    return tally;
  }

  private static List<Outcome> play(
      List<Fixture> fixtures, Set<Suite> suites, Browsers browsers, Path out) {
    try {
      Path copies = Files.createTempDirectory("playoff-fixtures-");
      try {
        return browsers.play(fixtures.stream().map(one -> one.write(copies, suites)).toList(), out);
      } finally {
        FileUtils.deleteDirectory(copies.toFile());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean fits(Fixture fixture) {
    Game game = new Game(fixture.source(), fixture.labels().genre(), selection.suites);
    Set<String> changed = fixture.variant().expect().keySet();
    return changed.isEmpty()
        || changed.stream().anyMatch(id -> game.asksFor(id) && check.matcher(id).find());
  }
}
