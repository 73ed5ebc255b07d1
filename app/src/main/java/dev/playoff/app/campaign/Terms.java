package dev.playoff.app.campaign;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Step;
import dev.playoff.scoreboard.amendment.Amendments;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Keeps the judge and the rubrics the same for every entry of a campaign that is resumed. */
final class Terms {
  @Option(
      names = "--amend",
      paramLabel = "REASON",
      description = "Why a rubric has changed since the start. It then applies to every entry.")
  private @Nullable String reason;

  /** The judge of the file, or else of the variables, or else the one that the campaign has had. */
  static @Nullable JudgeSettings judge(
      @Nullable JudgeSettings ofFile, @Nullable JudgeSettings stored) {
    JudgeSettings chosen = JudgeSettings.orFromEnvironment(ofFile, System.getenv());
    return chosen == null ? stored : chosen;
  }

  /** Settles the campaign's judge, which only a rejudge may change once it has judged an entry. */
  static Campaign withJudge(Bucket bucket, Campaign campaign) {
    Optional<Campaign> stored = new Campaigns(bucket).find(campaign.name());
    JudgeSettings before = stored.map(Campaign::judge).orElse(null);
    JudgeSettings judge = judge(campaign.judge(), before);
    if (stored.isPresent()
        && judge != null
        && (before == null || !before.model().equals(judge.model()))) {
      Plan plan = Plan.read(bucket, stored.get(), Pulse.SHARED);
      if (plan.jobs().stream()
          .anyMatch(job -> job.step() == Step.JUDGING && plan.state(job) == State.DONE)) {
        throw new BadInput(
            "Campaign '%s' has had %s so far, and all its entries need the same. Finish it that way, then change the judge with 'playoff rejudge --judge-only --apply'."
                .formatted(
                    campaign.name(), before == null ? "no judge" : "the judge " + before.model()));
      }
    }
    return campaign.toBuilder().judge(judge).build();
  }

  @Nullable String reason() {
    return reason;
  }

  void save(Bucket bucket, Campaign campaign) {
    new Amendments(bucket).accept(campaign, reason);
    new Campaigns(bucket).save(campaign);
  }
}
