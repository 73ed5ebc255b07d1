package dev.playoff.app.playtest;

import dev.playoff.app.terminal.Console;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.testrunner.batch.Batch;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.GameFinder;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.report.Lines;
import dev.playoff.testrunner.report.Overview;
import dev.playoff.testrunner.report.TestReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff test}: plays games, with no broker or campaign. */
@Command(name = "test", description = "Plays games, and reports what works in each.")
@SuppressWarnings("NullAway.Init")
public final class TestCommand implements Callable<Integer> {
  @Mixin private Console console = new Console();

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A game's folder, an .html file, or a folder of games.")
  private List<Path> paths;

  @Option(
      names = "--genre",
      paramLabel = "GENRE",
      description =
          "Adds the rules of shooter, blocks or defense; any adds none. Default: told from play.")
  private @Nullable Genre genre;

  @Option(
      names = "--suite",
      split = ",",
      paramLabel = "SUITE",
      description =
          "Any of desktop, mobile and arcade. Default: desktop, or none with --checks alone.")
  private @Nullable Set<Suite> suites;

  @Mixin private ScriptOptions script;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Gets the photos and report.html. Default: a new temporary folder.")
  private @Nullable Path out;

  @Option(names = "--json", description = "Prints a line of JSON for each game.")
  private boolean json;

  @Option(
      names = "--browsers",
      paramLabel = "N",
      description = "Games to play at once. Default: one for each core.")
  private int browsers = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--language",
      paramLabel = "LANGUAGE",
      description = "The report's labels: en or ko. Default: en.")
  private Language language = Language.EN;

  @Override
  public Integer call() throws IOException {
    if (browsers < 1) {
      throw new BadInput("--browsers must be at least 1.");
    }
    Script checks = script.read(console::tell);
    Set<Suite> played =
        suites != null
            ? suites
            : checks.checks().isEmpty() || genre != null ? Set.of(Suite.DESKTOP) : Set.of();
    List<Game> games =
        GameFinder.find(paths).stream()
            .map(path -> new Game(path.toString(), path, genre, played, checks.checks(), ""))
            .toList();
    OutFolder folder = OutFolder.prepare(out);
    TestReport report = new TestReport(folder, language);
    List<Outcome> outcomes;
    try (ProgressBar progress = new ProgressBar(games.size(), console)) {
      outcomes =
          Batch.play(
              games,
              browsers,
              folder,
              checks::judged,
              outcome -> {
                report.add(outcome);
                progress.advance(json ? Lines.json(outcome) : Lines.text(outcome));
              });
    }
    Overview overview = Overview.of(outcomes, folder);
    Lines.summary(overview).forEach(console::tell);
    console.tell("Report: " + report.finish(overview).toUri());
    checks.errors().forEach(error -> console.tell("playoff: " + error));
    return overview.errors().isEmpty() && checks.errors().isEmpty() ? 0 : 1;
  }
}
