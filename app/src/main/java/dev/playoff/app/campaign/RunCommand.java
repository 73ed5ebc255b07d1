package dev.playoff.app.campaign;

import dev.playoff.agentrunner.build.Preflight;
import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Pipeline;
import dev.playoff.app.node.Store;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.util.List;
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
    Campaign wanted = Terms.withJudge(options.store().fileOrStarted(campaign, CampaignFile::read));
    checkServers(wanted);
    try (Pipeline pipeline = Pipeline.open(options, wanted.name())) {
      terms.save(pipeline.store().bucket(), wanted);
      return outcome.seeThrough(pipeline, wanted);
    }
  }

  /** A model whose builds have all ended may have left its server, and the server may be off. */
  private void checkServers(Campaign wanted) throws IOException, InterruptedException {
    try {
      check(wanted, wanted.models());
    } catch (BadInput | OurFailure e) {
      try (Store store = options.store().open()) {
        Plan plan = Plan.read(store.bucket(), wanted, Pulse.SHARED);
        List<Model> left =
            wanted.entries().stream()
                .filter(entry -> !plan.state(new Job(entry, Step.BUILD)).ended())
                .map(wanted::model)
                .distinct()
                .toList();
        if (left.size() == wanted.models().size()) {
          throw e;
        }
        check(wanted, left);
      }
    }
  }

  private void check(Campaign wanted, List<Model> models) throws IOException, InterruptedException {
    List<Server> servers =
        models.stream().map(wanted::server).distinct().filter(options::builds).toList();
    Preflight preflight =
        new Preflight(Terms.with(wanted, "models", models), options.store().folder().root());
    for (Server server : servers) {
      preflight.server(server);
    }
    if (!servers.isEmpty()) {
      preflight.sandbox();
    }
  }
}
