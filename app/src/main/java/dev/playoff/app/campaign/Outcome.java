package dev.playoff.app.campaign;

import dev.playoff.app.terminal.Console;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.scoreboard.review.Sealed;
import dev.playoff.scoreboard.review.Seals;
import dev.playoff.scoreboard.standings.Standings;
import dev.playoff.scoreboard.standings.StandingsJson;
import dev.playoff.scoreboard.standings.StandingsReader;
import dev.playoff.scoreboard.standings.StandingsText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a campaign's standings, as text or as JSON. */
final class Outcome {
  @Option(names = "--json", description = "Prints one JSON object instead of tables.")
  private boolean json;

  @Mixin private Console console = new Console();

  boolean json() {
    return json;
  }

  Console console() {
    return console;
  }

  /**
   * @param attended whether some process is at work on the campaign
   */
  void print(Bucket bucket, Plan plan, boolean attended) {
    Standings standings = standings(bucket, plan);
    if (json) {
      String state = plan.finished() ? "finished" : attended ? "running" : "stopped";
      console.println(Json.write(StandingsJson.of(standings).put("state", state)));
    } else {
      console.print(StandingsText.of(standings));
    }
  }

  /** The standings, less the rounds that are under blind review. */
  Standings standings(Bucket bucket, Plan plan) {
    Sealed sealed = new Seals(bucket).of(plan);
    if (sealed.rounds().isEmpty()) {
      return new StandingsReader(bucket).read(plan);
    }
    console.tell(
        "Under blind review, and so not shown: "
            + String.join(", ", sealed.rounds())
            + ". The scoreboard's Review page has the reviewers' links, and reveals the names.");
    Standings open =
        new StandingsReader(bucket)
            .read(new Plan(sealed.cutFrom(plan.campaign()), plan.ledger(), Pulse.SHARED));
    return new Standings(open.campaign(), plan.finished(), open.contests(), open.amendments());
  }
}
