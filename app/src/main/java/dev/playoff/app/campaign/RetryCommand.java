package dev.playoff.app.campaign;

import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Pipeline;
import dev.playoff.app.node.Store;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Retry;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code playoff retry}. */
@Command(
    name = "retry",
    description = "Runs again the jobs that ended in an error of ours. No result is touched.")
public final class RetryCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CAMPAIGN",
      arity = "0..1",
      description = "Its file or name. Default: the only one.")
  private @Nullable String campaign;

  @Mixin private Outcome outcome = new Outcome();
  @Mixin private NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Campaign found;
    try (Store store = options.store().open()) {
      found = store.campaign(campaign);
      int count =
          Retry.errors(
                  store.bucket(), Plan.read(store.bucket(), found, options.store().readersPulse()))
              .size();
      outcome.console().tell("Jobs to run again: " + count + ".");
    }
    if (options.store().folder().residents().stream()
        .anyMatch(resident -> found.name().equals(resident.campaign()))) {
      outcome
          .console()
          .tell(
              "The process that is running the campaign takes them up. 'playoff status' follows it.");
      return 0;
    }
    new ServerCheck(options, found).run();
    try (Pipeline pipeline = Pipeline.open(options, found.name())) {
      return new CampaignRun(pipeline, found, outcome).seeThrough();
    }
  }
}
