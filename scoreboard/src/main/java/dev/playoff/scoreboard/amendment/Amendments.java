package dev.playoff.scoreboard.amendment;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Stored;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a campaign's terms the same for every entry, and a record of each change to its rubrics.
 */
public final class Amendments {
  private final Bucket bucket;

  private record Terms(Contest contest, Round round) {}

  public Amendments(Bucket bucket) {
    this.bucket = bucket;
  }

  /**
   * Call this before saving a campaign. It refuses a change to what a started round asks, and
   * records each changed rubric.
   *
   * @param reason the value of {@code --amend}, which a changed rubric needs
   */
  public void accept(Campaign next, @Nullable String reason) {
    refuseChangedTasks(next);
    Map<String, Terms> earlier = earlier(next.name());
    List<Amendment> amendments = new ArrayList<>();
    terms(next)
        .forEach(
            (name, now) -> {
              Terms before = earlier.get(name);
              if (before != null && !before.round().rubric().equals(now.round().rubric())) {
                amendments.add(amendment(before, now, reason));
              }
            });
    amendments.forEach(amendment -> store(next.name(), amendment));
  }

  /** Refuses a change to what a started round asks, or to how it is played. Records nothing. */
  public void refuseChangedTasks(Campaign next) {
    Map<String, Terms> earlier = earlier(next.name());
    terms(next)
        .forEach(
            (name, now) -> refuseChangedTask(next.name(), earlier.getOrDefault(name, now), now));
  }

  /** Oldest first. */
  public List<Amendment> of(String campaign) {
    return bucket.list(prefix(campaign)).stream()
        .map(listed -> bucket.read(listed.key(), Amendment.class).orElseThrow())
        .toList();
  }

  /** Every version counts, or a round could be dropped and then brought back changed. */
  private Map<String, Terms> earlier(String campaign) {
    Map<String, Terms> earlier = new HashMap<>();
    new Campaigns(bucket)
        .history(campaign)
        .forEach(version -> earlier.putAll(terms(version.campaign())));
    return earlier;
  }

  private void refuseChangedTask(String campaign, Terms before, Terms now) {
    String changed = changedTask(before, now);
    String jobs = Job.prefix(campaign) + now.contest().id() + "/" + now.round().id() + "/";
    if (changed != null && !bucket.list(jobs).isEmpty()) {
      throw new BadInput(
          "%s %s has started, so its %s cannot change. Restore it, or give the campaign a new name."
              .formatted(now.contest().id(), now.round().id(), changed));
    }
  }

  private static @Nullable String changedTask(Terms before, Terms now) {
    if (!before.round().prompt().equals(now.round().prompt())) {
      return "prompt";
    }
    if (!before.round().timeLimit().equals(now.round().timeLimit())) {
      return "time limit";
    }
    if (!before.round().suites().equals(now.round().suites())) {
      return "suites";
    }
    if (!before.round().checks().equals(now.round().checks())) {
      return "scripted checks";
    }
    return before.contest().genre() == now.contest().genre() ? null : "genre";
  }

  private static Amendment amendment(Terms before, Terms now, @Nullable String reason) {
    if (reason == null || reason.isBlank()) {
      throw new BadInput(
          "The rubric of %s %s has changed since the campaign started. To apply it to every entry, add --amend \"the reason\"."
              .formatted(now.contest().id(), now.round().id()));
    }
    return new Amendment(
        Stored.FORMAT,
        Instant.now(),
        now.contest().id(),
        now.round().id(),
        Hashes.rubric(before.round()),
        Hashes.rubric(now.round()),
        reason.strip());
  }

  private void store(String campaign, Amendment amendment) {
    List<Amendment> all = of(campaign);
    // A crash before the campaign was saved brings the same amendment again.
    boolean again =
        all.stream()
            .filter(
                other ->
                    other.contest().equals(amendment.contest())
                        && other.round().equals(amendment.round()))
            .reduce((older, newer) -> newer)
            .filter(last -> last.to().equals(amendment.to()))
            .isPresent();
    String key = prefix(campaign) + String.format(Locale.ROOT, "%06d.json", all.size() + 1);
    if (!again && !bucket.create(key, amendment)) {
      throw new OurFailure("Another process is amending campaign '" + campaign + "'. Try again.");
    }
  }

  private static Map<String, Terms> terms(Campaign campaign) {
    Map<String, Terms> terms = new LinkedHashMap<>();
    for (Contest contest : campaign.contests()) {
      contest
          .rounds()
          .forEach(round -> terms.put(contest.id() + "/" + round.id(), new Terms(contest, round)));
    }
    return terms;
  }

  private static String prefix(String campaign) {
    return "campaigns/" + campaign + "/amendments/";
  }
}
