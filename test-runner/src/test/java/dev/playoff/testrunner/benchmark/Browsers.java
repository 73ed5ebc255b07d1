package dev.playoff.testrunner.benchmark;

import dev.playoff.evidence.Labels.Language;
import dev.playoff.testrunner.batch.Batch;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.report.Overview;
import dev.playoff.testrunner.report.TestReport;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** Plays a benchmark's games as {@code playoff test} does, with a report to examine. */
final class Browsers {
  @Option(names = "--browsers", description = "Games to play at once. Default: one a core.")
  int count = Runtime.getRuntime().availableProcessors();

  List<Outcome> play(List<Game> games, Path folder) {
    OutFolder out = OutFolder.prepare(folder);
    TestReport report = new TestReport(out, Language.EN);
    System.err.println("Playing " + games.size() + " games into " + out.root());
    List<Outcome> outcomes = Batch.play(games, count, out, report::add);
    report.finish(Overview.of(outcomes, out));
    return outcomes;
  }
}
