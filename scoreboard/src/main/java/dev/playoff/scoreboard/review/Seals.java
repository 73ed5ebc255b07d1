package dev.playoff.scoreboard.review;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Step;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Which rounds of a campaign with {@code review: blind} are still sealed. A later round carries an
 * earlier one's code, so a contest's rounds are closed in order.
 */
public final class Seals {
  private static final String CLOSED = "/closed.json";
  private static final String FOR_PEOPLE = "/people.json";

  private final Bucket bucket;

  public Seals(Bucket bucket) {
    this.bucket = bucket;
  }

  /** Also closes each round that models alone have finished reviewing. */
  public Sealed of(Plan plan) {
    BiFunction<EntryId, Step, State> state =
        (entry, step) -> plan.state(plan.ledger().current(entry, step));
    return of(
        plan.campaign(),
        entry -> state.apply(entry, Step.JUDGING) == State.DONE,
        entry -> EnumSet.of(State.ERROR, State.HELD_UP).contains(state.apply(entry, Step.BUILD)));
  }

  /**
   * A failure after the build keeps its round sealed, and so does the failure of all its builds, so
   * that the retry is blind too.
   *
   * @param unbuilt whether an entry could not be built
   */
  public Sealed of(Campaign campaign, Predicate<EntryId> judged, Predicate<EntryId> unbuilt) {
    if (!campaign.blindReview()) {
      return new Sealed(List.of(), List.of());
    }
    String prefix = prefix(campaign);
    Set<String> marks =
        bucket.list(prefix).stream()
            .map(listed -> listed.key().substring(prefix.length()))
            .collect(Collectors.toSet());
    List<String> sealed = new ArrayList<>();
    List<String> forPeople = new ArrayList<>();
    for (Contest contest : campaign.contests()) {
      boolean open = true;
      for (Round round : contest.rounds()) {
        String path = contest.id() + "/" + round.id();
        if (campaign.judge() == null || marks.contains(path + FOR_PEOPLE)) {
          forPeople.add(path);
        }
        if (open && !marks.contains(path + CLOSED)) {
          List<EntryId> entries =
              campaign.entries().stream()
                  .filter(entry -> entry.path().startsWith(path + "/"))
                  .toList();
          open =
              !forPeople.contains(path)
                  && entries.stream().allMatch(judged.or(unbuilt))
                  && entries.stream().anyMatch(judged);
          if (open) {
            close(campaign, path);
          }
        }
        if (!open) {
          sealed.add(path);
        }
      }
    }
    return new Sealed(sealed, forPeople);
  }

  /** Reveals a round's names, for good, once those of the earlier rounds are revealed. */
  public void close(Campaign campaign, String round) {
    bucket.create(prefix(campaign) + round + CLOSED, Instant.now());
  }

  /** Keeps a round sealed after the models' reviews, until it is closed. */
  public void keepForPeople(Campaign campaign, String round) {
    bucket.create(prefix(campaign) + round + FOR_PEOPLE, Instant.now());
  }

  private static String prefix(Campaign campaign) {
    return "campaigns/" + campaign.name() + "/seals/";
  }
}
