package dev.playoff.app.campaign;

import dev.playoff.agentrunner.build.Preflight;
import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Store;
import dev.playoff.core.campaign.Campaign;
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

/** Finds, before any role starts, what would break the builds that a campaign still needs. */
record ServerCheck(NodeOptions options, Campaign campaign) {
  /** A model whose builds are all done may have left its server, and the server may be off. */
  void run() throws IOException, InterruptedException {
    options.validate();
    try {
      check(campaign.models());
    } catch (BadInput | OurFailure e) {
      try (Store store = options.store().open()) {
        Plan plan = Plan.read(store.bucket(), campaign, Pulse.SHARED);
        List<Model> left =
            campaign.entries().stream()
                .filter(entry -> !plan.state(new Job(entry, Step.BUILD)).ended())
                .map(campaign::model)
                .distinct()
                .toList();
        if (left.size() == campaign.models().size()) {
          throw e;
        }
        check(left);
      }
    }
  }

  private void check(List<Model> models) throws IOException, InterruptedException {
    List<Server> servers =
        models.stream().map(campaign::server).distinct().filter(options::builds).toList();
    if (servers.isEmpty()) {
      return;
    }
    if (campaign.scripted()) {
      throw new BadInput(
          "The scripted contestants live only while 'playoff demo' runs. Run that to go on.");
    }
    Preflight preflight =
        new Preflight(
            campaign.toBuilder().roster(campaign.servers(), models).build(),
            options.store().folder().root());
    for (Server server : servers) {
      preflight.server(server);
    }
    preflight.sandbox();
  }
}
