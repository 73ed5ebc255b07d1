package dev.playoff.app.campaign;

import dev.playoff.app.node.Node;
import dev.playoff.app.node.Pipeline;
import dev.playoff.app.terminal.Console;
import dev.playoff.app.terminal.LiveArea;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Retry;
import java.io.IOException;

/**
 * Runs what is left of a saved campaign, prints its standings, and on a terminal stays to serve
 * them.
 */
record CampaignRun(Pipeline pipeline, Campaign campaign, Outcome outcome) {
  /** The sentence that says how a campaign that is not finished goes on. */
  static String resume(Campaign campaign) {
    return "'playoff " + (campaign.scripted() ? "demo" : "run " + campaign.name()) + "' goes on.";
  }

  /** Returns the exit code. */
  int seeThrough() throws IOException, InterruptedException {
    Console console = outcome.console();
    while (true) {
      Plan plan = Watch.untilOver(pipeline, campaign, console, resume(campaign));
      console.tell("");
      outcome.print(pipeline.store().bucket(), plan, false);
      if (!plan.finished()) {
        console.tell("playoff: stopped. " + resume(campaign));
        return 1;
      }
      int errors = Retry.candidates(plan).size();
      if (errors > 0) {
        console.tell(
            "playoff: %d of the jobs ended in an error of ours. 'playoff %s' runs them again."
                .formatted(errors, campaign.scripted() ? "demo" : "retry " + campaign.name()));
      }
      if (outcome.json() || !LiveArea.outputIsTerminal() || !serveUntilRevived()) {
        return errors == 0 ? 0 : 1;
      }
    }
  }

  private boolean serveUntilRevived() throws InterruptedException {
    if (!(pipeline instanceof Node node && node.servesScoreboard())) {
      return false;
    }
    Console console = outcome.console();
    console.tell("");
    console.tell(
        "Play the entries and check every point at " + node.web() + " (Ctrl-C ends this).");
    console.tell(
        "'playoff export "
            + campaign.name()
            + " --out site' writes the pages as a site to publish.");
    return Watch.untilRevived(pipeline, campaign);
  }
}
