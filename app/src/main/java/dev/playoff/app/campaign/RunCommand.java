package dev.playoff.app.campaign;

import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Pipeline;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code playoff run}. */
@Command(name = "run", description = "Runs a campaign, or resumes it, and prints the standings.")
public final class RunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "CAMPAIGN", description = "Its file or, once started, its name.")
  private String campaign = "";

  @Mixin private Outcome outcome = new Outcome();
  @Mixin private Terms terms = new Terms();
  @Mixin private NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Campaign given = options.store().fileOrStarted(campaign, CampaignFile::read);
    new ServerCheck(options, given).run();
    try (Pipeline pipeline = Pipeline.open(options, given.name())) {
      Campaign wanted = Terms.withJudge(pipeline.store().bucket(), given);
      terms.save(pipeline.store().bucket(), wanted);
      return new CampaignRun(pipeline, wanted, outcome).seeThrough();
    }
  }
}
