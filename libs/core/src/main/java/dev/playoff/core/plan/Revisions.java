package dev.playoff.core.plan;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The revisions in the bucket. The first, which every job has, is not stored. */
public final class Revisions {
  private static final String ASKED = ".asked.json";
  private static final String APPLIED = ".applied.json";
  private static final String CAMPAIGN = ".campaign.json";

  private final Bucket bucket;

  public Revisions(Bucket bucket) {
    this.bucket = bucket;
  }

  /** Oldest first. */
  public List<Revision> of(String campaign) {
    List<String> keys = bucket.list(prefix(campaign)).stream().map(Bucket.Listed::key).toList();
    return keys.stream()
        .filter(key -> key.endsWith(ASKED))
        .map(key -> bucket.read(key, Revision.class).orElseThrow())
        .map(
            revision ->
                keys.contains(key(campaign, revision.number(), APPLIED))
                    ? revision.asApplied()
                    : revision)
        .toList();
  }

  /** Makes the steps due again, to be run with this campaign's rubrics and judge. */
  public Revision ask(Campaign campaign, List<Step> steps) {
    Revision revision = Revision.of(of(campaign.name()).size() + 2, steps, campaign);
    bucket.write(key(campaign.name(), revision.number(), CAMPAIGN), campaign);
    if (!bucket.create(key(campaign.name(), revision.number(), ASKED), revision)) {
      throw new OurFailure(
          "Another process is rejudging campaign '" + campaign.name() + "'. Try again.");
    }
    return revision;
  }

  /** The last revision, if it is still a preview and asks for just this. */
  public Optional<Revision> pending(Campaign campaign, List<Step> steps) {
    return of(campaign.name()).stream()
        .reduce((older, newer) -> newer)
        .filter(last -> !last.applied() && last.steps().equals(steps))
        .filter(last -> campaignOf(campaign.name(), last.number()).equals(Optional.of(campaign)));
  }

  public void apply(String campaign, Revision revision) {
    bucket.write(key(campaign, revision.number(), APPLIED), Instant.now());
  }

  /** The campaign that a job of a later revision has to be run with. */
  public Optional<Campaign> campaignOf(Job job) {
    return job.revision() == 1
        ? Optional.empty()
        : campaignOf(job.entry().campaign(), job.revision());
  }

  private Optional<Campaign> campaignOf(String name, int number) {
    return bucket.read(key(name, number, CAMPAIGN), Campaign.class);
  }

  private static String key(String campaign, int number, String suffix) {
    return prefix(campaign) + String.format(Locale.ROOT, "%06d", number) + suffix;
  }

  private static String prefix(String campaign) {
    return "campaigns/" + campaign + "/revisions/";
  }
}
