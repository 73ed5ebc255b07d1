package dev.playoff.app.campaign;

import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Pipeline;
import dev.playoff.app.node.Store;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.Revision;
import dev.playoff.core.plan.Revisions;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Step;
import dev.playoff.scoreboard.amendment.Amendments;
import dev.playoff.scoreboard.changes.Changes;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff rejudge}. */
@Command(
    name = "rejudge",
    description =
        "Tests and judges a finished campaign again, with no new build, and shows what would change.")
public final class RejudgeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CAMPAIGN",
      description = "Its name, or its file if the rubric or the judge has changed.")
  private String campaign = "";

  @Option(names = "--judge-only", description = "Keep the playtests.")
  private boolean judgeOnly;

  @Option(
      names = "--apply",
      description = "Make the new results current. The old ones stay in the bucket.")
  private boolean apply;

  @Mixin private Outcome outcome = new Outcome();
  @Mixin private Terms terms = new Terms();
  @Mixin private NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Campaign given = options.store().fileOrStarted(campaign, CampaignFile::readForImport);
    try (Pipeline pipeline = Pipeline.open(options, given.name())) {
      Bucket bucket = pipeline.store().bucket();
      Campaign current = pipeline.store().campaign(given.name());
      Campaign wanted = withNewTerms(current, given);
      new Amendments(bucket).refuseChangedTasks(wanted);
      Revision revision = revision(bucket, current, wanted);

      Plan before =
          Watch.untilOver(pipeline, current, outcome.console(), "The same command goes on.");
      Plan after = new Plan(wanted, before.ledger().applying(revision), Pulse.SHARED);
      Changes changes =
          Changes.between(outcome.standings(bucket, before), outcome.standings(bucket, after));
      outcome.console().print(outcome.json() ? Json.write(changes) + "\n" : changes.text());

      if (after.jobs().stream()
          .anyMatch(
              job ->
                  job.revision() == revision.number()
                      && !Set.of(State.DONE, State.HELD_UP).contains(after.state(job)))) {
        throw new OurFailure(
            "Not every entry has its new result, so nothing can be applied. Run 'playoff retry "
                + current.name()
                + "' first.");
      }
      if (apply) {
        terms.save(bucket, wanted);
        new Revisions(bucket).apply(current.name(), revision);
      }
      outcome
          .console()
          .tell(
              apply
                  ? "The new results are current."
                  : "Nothing has changed yet. Add --apply to make these results current.");
    }
    return 0;
  }

  /** Takes from the given campaign all that says how an entry is played and judged. */
  private Campaign withNewTerms(Campaign current, Campaign given) {
    JudgeSettings judge =
        Terms.judge(Store.isFile(campaign) ? given.judge() : null, current.judge());
    List<Contest> contests =
        current.contests().stream().map(contest -> withTermsFrom(given, contest)).toList();
    return current.toBuilder().judge(judge).contests(contests).build();
  }

  private static Contest withTermsFrom(Campaign given, Contest contest) {
    Contest same =
        given.contests().stream()
            .filter(other -> other.id().equals(contest.id()))
            .findFirst()
            .orElse(contest);
    return new Contest(
        contest.id(),
        same.genre(),
        contest.rounds().stream().map(round -> withTermsFrom(same, round)).toList());
  }

  private static Round withTermsFrom(Contest given, Round round) {
    Round same =
        given.rounds().stream()
            .filter(other -> other.id().equals(round.id()))
            .findFirst()
            .orElse(round);
    return new Round(
        round.id(), round.prompt(), round.timeLimit(), same.suites(), same.rubric(), same.checks());
  }

  /** Applying takes the preview that the user saw, and a preview that was interrupted goes on. */
  private Revision revision(Bucket bucket, Campaign current, Campaign wanted) {
    Plan plan = Plan.read(bucket, current, Pulse.SHARED);
    if (plan.jobs().stream()
        .anyMatch(job -> job.step() == Step.BUILD && !plan.state(job).ended())) {
      throw new BadInput(
          "Campaign '"
              + current.name()
              + "' still has builds to run. Finish it with 'playoff run' first.");
    }
    List<Step> steps = judgeOnly ? List.of(Step.JUDGING) : List.of(Step.PLAYTEST, Step.JUDGING);
    Revisions revisions = new Revisions(bucket);
    return revisions
        .pending(wanted, steps)
        .filter(pending -> apply || !plan.finished())
        .orElseGet(() -> revisions.ask(wanted, steps));
  }
}
