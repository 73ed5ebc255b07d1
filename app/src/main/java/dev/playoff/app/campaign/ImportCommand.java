package dev.playoff.app.campaign;

import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Pipeline;
import dev.playoff.app.node.Store;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.scoreboard.imports.Importer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff import}. */
@Command(
    name = "import",
    description =
        "Takes entries that were built elsewhere, by their folder names, and tests and ranks them.")
public final class ImportCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "CAMPAIGN",
      description = "Its file, which needs no server or models; or, once started, its name.")
  private String campaign = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "DIR",
      description = "An entry's folder, or a folder of them.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--pattern",
      paramLabel = "PATTERN",
      description = "How the folders are named. Default: {alias}_{contest}_{round}.")
  private @Nullable String pattern;

  @Option(
      names = "--times",
      paramLabel = "TABLE",
      description = "The entries' build times, as CSV or xlsx.")
  private @Nullable Path times;

  @Mixin private Outcome outcome = new Outcome();
  @Mixin private Terms terms = new Terms();
  @Mixin private NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Campaign given = options.store().fileOrStarted(campaign, CampaignFile::readForImport);
    Campaign written;
    try (Store store = options.store().open()) {
      written = Terms.withJudge(store.bucket(), given);
    }
    String ownPattern =
        written.builds().folder().contains("{alias}") ? written.builds().folder() : null;
    Importer importer =
        new Importer(
            written,
            folders,
            pattern == null ? ownPattern : pattern,
            times,
            outcome.console()::tell);
    try (Pipeline pipeline = Pipeline.open(options, written.name())) {
      return new CampaignRun(
              pipeline, importer.into(pipeline.store().bucket(), terms.reason()), outcome)
          .seeThrough();
    }
  }
}
