package dev.playoff.app.campaign;

import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Pipeline;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Retry;
import dev.playoff.scoreboard.amendment.Amendments;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import dev.playoff.scripted.demo.DemoModels;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code playoff demo}. */
@Command(
    name = "demo",
    description =
        "Runs a small campaign of scripted contestants through the whole pipeline. Needs no GPU or key.")
public final class DemoCommand implements Callable<Integer> {
  @Mixin private Outcome outcome = new Outcome();
  @Mixin private NodeOptions options = new NodeOptions();

  @Option(
      names = "--until",
      paramLabel = "ROUND",
      description = "The last round to run: v1, v2 or v3 (the default).")
  private String until = "v3";

  @Override
  public Integer call() throws IOException, InterruptedException {
    Contest shooter = Contests.load("shooter", Path.of("."), "en");
    int last =
        shooter.rounds().stream().map(Round::id).toList().indexOf(until.toLowerCase(Locale.ROOT));
    if (last < 0) {
      throw new BadInput("The demo has no round '" + until + "'. Its rounds are v1, v2 and v3.");
    }
    Map<String, Script> models =
        DemoModels.all(shooter.rounds().stream().map(Round::prompt).toList());
    try (ScriptedServer server = new ScriptedServer(models);
        Pipeline pipeline = Pipeline.open(options, "demo")) {
      Bucket bucket = pipeline.store().bucket();
      Campaign campaign =
          Terms.withJudge(
              bucket,
              Campaign.named("demo")
                  .scripted()
                  .coolDown(Duration.ZERO)
                  .models(server.url(), models.keySet().toArray(String[]::new))
                  .contest(
                      new Contest(
                          shooter.id(), shooter.genre(), shooter.rounds().subList(0, last + 1)))
                  .build());
      if (new Campaigns(bucket)
          .find(campaign.name())
          .filter(earlier -> !earlier.scripted())
          .isPresent()) {
        throw new BadInput(
            "A campaign of real models is called 'demo' here. Give the demo its own --data.");
      }
      new Amendments(bucket).accept(campaign, "Playoff's bundled rubric has changed.");
      new Campaigns(bucket).save(campaign);
      Retry.errors(bucket, Plan.read(bucket, campaign, Pulse.SHARED));
      return new CampaignRun(pipeline, campaign, outcome).seeThrough();
    }
  }
}
