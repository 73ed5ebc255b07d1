package dev.playoff.scoreboard.review;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.contest.Contest;
import java.util.List;

/**
 * The rounds in which nothing may yet link a name to an entry or a score.
 *
 * @param rounds each as {@code contest/round}, in running order
 * @param forPeople those of all rounds that stay sealed until the organiser closes them
 */
public record Sealed(List<String> rounds, List<String> forPeople) {
  public boolean contains(String contest, String round) {
    return rounds.contains(contest + "/" + round);
  }

  /** The campaign without its sealed rounds: whatever is read through it is safe to show. */
  public Campaign cutFrom(Campaign campaign) {
    List<Contest> contests =
        campaign.contests().stream()
            .map(
                contest ->
                    new Contest(
                        contest.id(),
                        contest.genre(),
                        contest.rounds().stream()
                            .filter(round -> !contains(contest.id(), round.id()))
                            .toList()))
            .filter(contest -> !contest.rounds().isEmpty())
            .toList();
    return campaign.toBuilder().contests(contests).build();
  }
}
