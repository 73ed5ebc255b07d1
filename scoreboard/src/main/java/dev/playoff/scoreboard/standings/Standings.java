package dev.playoff.scoreboard.standings;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.scoreboard.amendment.Amendment;
import dev.playoff.scoreboard.ranking.ContestRanking;
import dev.playoff.scoreboard.ranking.RoundRanking;
import dev.playoff.scoreboard.score.Evidence;
import dev.playoff.scoreboard.score.Rulings;
import dev.playoff.scoreboard.score.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A campaign's scores and rankings at one moment.
 *
 * @param finished whether every job has ended
 */
public record Standings(
    Campaign campaign, boolean finished, List<OfContest> contests, List<Amendment> amendments) {
  /** A contest's rounds, in order, and the ranking over them all. */
  public record OfContest(
      Contest contest, List<RoundRanking<Standing>> rounds, ContestRanking overall) {}

  /** Scores and ranks. {@link StandingsReader} calls this with what the bucket holds. */
  public static Standings of(
      Campaign campaign,
      boolean finished,
      Function<EntryId, EntryResults> results,
      List<Amendment> amendments) {
    List<OfContest> contests = new ArrayList<>();
    for (Contest contest : campaign.contests()) {
      List<RoundRanking<Standing>> rounds = new ArrayList<>();
      List<Standing> before = List.of();
      for (Round round : contest.rounds()) {
        List<Standing> entries = new ArrayList<>();
        for (Model model : campaign.models()) {
          for (int repeat = 1; repeat <= campaign.repeats(); repeat++) {
            EntryId id =
                new EntryId(campaign.name(), contest.id(), round.id(), model.alias(), repeat);
            Rulings previous =
                before.isEmpty()
                    ? new Rulings(Evidence.NO_FILES)
                    : before.get(entries.size()).rulings();
            entries.add(standing(id, model, contest, round, results.apply(id), previous));
          }
        }
        rounds.add(RoundRanking.of(round.id(), entries, round.rubric().practicalFrom()));
        before = entries;
      }
      contests.add(new OfContest(contest, rounds, ContestRanking.of(contest.id(), rounds)));
    }
    return new Standings(campaign, finished, contests, amendments);
  }

  /** Scores one entry, which needs only its own results and those of its previous round. */
  public static Standing one(
      Campaign campaign, EntryId id, Function<EntryId, EntryResults> results) {
    Evidence previous =
        campaign.previous(id).map(results).map(EntryResults::evidence).orElse(Evidence.NO_FILES);
    return standing(
        id,
        campaign.model(id),
        campaign.contest(id),
        campaign.round(id),
        results.apply(id),
        new Rulings(previous));
  }

  /** Every entry with its ranks: round by round, and within a round by rank. */
  public List<RoundRanking.Place<Standing>> places() {
    return contests.stream()
        .flatMap(contest -> contest.rounds().stream())
        .flatMap(round -> round.places().stream())
        .toList();
  }

  public Optional<RoundRanking.Place<Standing>> find(EntryId id) {
    return places().stream().filter(place -> place.entry().id().equals(id)).findFirst();
  }

  public List<ContestRanking> overall() {
    return contests.stream().map(OfContest::overall).toList();
  }

  private static Standing standing(
      EntryId id,
      Model model,
      Contest contest,
      Round round,
      EntryResults results,
      Rulings previous) {
    Rulings rulings = new Rulings(results.evidence());
    // An entry with no files scores 0 whatever became of the later steps.
    boolean error = results.failure() != null && !rulings.empty();
    return new Standing(
        id,
        model.server(),
        results,
        rulings,
        rulings.playable(contest.genre()),
        error ? null : Score.of(round.rubric(), rulings, previous),
        rulings.verdicts().regressionsSince(previous.verdicts()));
  }
}
