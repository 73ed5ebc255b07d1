package dev.playoff.core.plan;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Step;
import java.util.List;

/**
 * A testing or judging anew of the entries that a campaign had at the time.
 *
 * @param rounds each as {@code contest/round}
 * @param applied whether its results count; until then they are a preview
 */
public record Revision(
    int number,
    List<Step> steps,
    List<String> rounds,
    List<String> models,
    int repeats,
    boolean applied) {
  static Revision of(int number, List<Step> steps, Campaign campaign) {
    return new Revision(
        number,
        steps,
        campaign.entries().stream().map(Revision::roundOf).distinct().toList(),
        campaign.models().stream().map(Model::alias).toList(),
        campaign.repeats(),
        false);
  }

  Revision asApplied() {
    return new Revision(number, steps, rounds, models, repeats, true);
  }

  boolean covers(EntryId entry, Step step) {
    return steps.contains(step)
        && entry.repeat() <= repeats
        && models.contains(entry.model())
        && rounds.contains(roundOf(entry));
  }

  private static String roundOf(EntryId entry) {
    return entry.contest() + "/" + entry.round();
  }
}
