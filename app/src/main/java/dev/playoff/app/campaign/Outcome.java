package dev.playoff.app.campaign;

import static java.util.Objects.requireNonNull;

import dev.playoff.app.node.Pipeline;
import dev.playoff.app.terminal.LiveArea;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.document.Json;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Retry;
import dev.playoff.scoreboard.review.Sealed;
import dev.playoff.scoreboard.review.Seals;
import dev.playoff.scoreboard.standings.Standings;
import dev.playoff.scoreboard.standings.StandingsJson;
import dev.playoff.scoreboard.standings.StandingsReader;
import dev.playoff.scoreboard.standings.StandingsText;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Prints a campaign's standings, as text or as JSON. */
final class Outcome {
  @Option(names = "--json", description = "Print one JSON object instead of tables.")
  private boolean json;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  boolean json() {
    return json;
  }

  PrintWriter out() {
    return requireNonNull(command).commandLine().getOut();
  }

  PrintWriter err() {
    return requireNonNull(command).commandLine().getErr();
  }

  /**
   * @param attended whether some process is at work on the campaign
   */
  void print(Bucket bucket, Plan plan, boolean attended) {
    Standings standings = standings(bucket, plan);
    if (json) {
      String state = plan.finished() ? "finished" : attended ? "running" : "stopped";
      out().println(Json.write(StandingsJson.of(standings).put("state", state)));
    } else {
      out().print(StandingsText.of(standings));
    }
    out().flush();
  }

  /** The standings, less the rounds that are under blind review. */
  Standings standings(Bucket bucket, Plan plan) {
    Sealed sealed = new Seals(bucket).of(plan);
    if (sealed.rounds().isEmpty()) {
      return new StandingsReader(bucket).read(plan);
    }
    err()
        .println(
            "Under blind review, and so not shown: "
                + String.join(", ", sealed.rounds())
                + ". Close them on the scoreboard.");
    return new StandingsReader(bucket)
        .read(new Plan(sealed.cutFrom(plan.campaign()), plan.ledger(), Pulse.SHARED));
  }

  /** Runs what is left of a saved campaign, prints its standings, and returns the exit code. */
  int seeThrough(Pipeline pipeline, Campaign campaign) throws IOException, InterruptedException {
    Plan plan = Watch.untilOver(pipeline, campaign, err());
    err().println();
    print(pipeline.store().bucket(), plan, false);
    long errors = Retry.candidates(plan).size();
    if (!plan.finished()) {
      err().println("playoff: stopped. The same command goes on from here.");
    } else if (errors > 0) {
      err()
          .printf(
              "playoff: %d of the jobs ended in an error of ours. 'playoff %s' runs them again.%n",
              errors, campaign.scripted() ? "demo" : "retry " + campaign.name());
    }
    if (plan.finished() && !json && LiveArea.outputIsTerminal()) {
      serve(pipeline);
    }
    return plan.finished() && errors == 0 ? 0 : 1;
  }

  private void serve(Pipeline pipeline) throws InterruptedException {
    Optional<URI> scoreboard = pipeline.scoreboard();
    if (scoreboard.isPresent()) {
      err()
          .printf(
              "%nPlay the entries and check every point at %s (Ctrl-C ends this).%n",
              scoreboard.get());
      while (!pipeline.stoppedBuilding()) {
        Thread.sleep(Watch.SHORTEST_PAUSE.toMillis());
      }
    }
  }
}
