package dev.playoff.testrunner.report;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.evidence.Pages;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The HTML report of a batch: an overview, and a page beside each game's photos. */
public final class TestReport {
  private final OutFolder out;
  private final Pages pages;

  public TestReport(OutFolder out, Language language) {
    this.out = out;
    pages = new Pages(TestReport.class, language);
  }

  /** Writes a game's page, so that it can be read while others still play. */
  public void add(Outcome outcome) {
    if (outcome instanceof Outcome.Played played) {
      write(played.folder(), "game", Map.of("card", new Card(played, out)));
    }
  }

  /** Writes the overview, and returns its file. */
  public Path finish(Overview overview) {
    return write(out.root(), "overview", Map.of("overview", overview));
  }

  private Path write(Path folder, String template, Map<String, ?> data) {
    Path page = folder.resolve(OutFolder.PAGE);
    try {
      // Unlike writeString, this takes the half of an emoji that a game's cut text can end in.
      return Files.write(page, pages.render(template, data).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new OurFailure("Cannot write " + page + ": " + e.getMessage(), e);
    }
  }
}
