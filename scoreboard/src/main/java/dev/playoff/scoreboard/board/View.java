package dev.playoff.scoreboard.board;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.scoreboard.amendment.Amendment;
import dev.playoff.scoreboard.ranking.AcrossContests;
import dev.playoff.scoreboard.ranking.ContestRanking;
import dev.playoff.scoreboard.ranking.RoundRanking;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.review.Sealed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A campaign at one moment. Its rankings and places leave out the sealed rounds, so that a page
 * made from them cannot give a name away.
 */
public final class View {
  /** A round that is not sealed. */
  public record OfRound(Contest contest, Round round, RoundRanking<Summary> ranking) {
    /** Such as {@code shooter/v1}. */
    public String path() {
      return contest.id() + "/" + round.id();
    }
  }

  /** A contest, over those of its rounds that are not sealed. */
  public record OfContest(Contest contest, List<OfRound> rounds, ContestRanking overall) {}

  private final Campaign campaign;
  private final Sealed sealed;
  private final List<Amendment> amendments;
  private final Map<EntryId, Sources> progress = new LinkedHashMap<>();
  private final Map<EntryId, Place<Summary>> places = new LinkedHashMap<>();
  private final List<OfContest> contests = new ArrayList<>();
  private final int unread;
  private final boolean finished;

  View(
      Campaign campaign,
      Sealed sealed,
      List<Amendment> amendments,
      Map<EntryId, Summary> summaries) {
    this.campaign = campaign;
    this.sealed = sealed;
    this.amendments = amendments;
    List<EntryId> entries = campaign.entries();
    Map<String, List<Summary>> byRound = new HashMap<>();
    for (EntryId entry : entries) {
      Summary summary = summaries.get(entry);
      if (summary != null) {
        progress.put(entry, summary.sources());
        byRound
            .computeIfAbsent(entry.contest() + "/" + entry.round(), round -> new ArrayList<>())
            .add(summary);
      }
    }
    unread = entries.size() - progress.size();
    finished = unread == 0 && progress.values().stream().allMatch(Sources::ended);
    for (Contest contest : sealed.cutFrom(campaign).contests()) {
      List<OfRound> rounds =
          contest.rounds().stream()
              .map(
                  round ->
                      new OfRound(
                          contest,
                          round,
                          RoundRanking.of(
                              round.id(),
                              byRound.getOrDefault(contest.id() + "/" + round.id(), List.of()),
                              round.rubric().practicalFrom())))
              .toList();
      rounds.forEach(
          round ->
              round.ranking().places().forEach(place -> places.put(place.entry().id(), place)));
      contests.add(
          new OfContest(
              contest,
              rounds,
              ContestRanking.of(contest.id(), rounds.stream().map(OfRound::ranking).toList())));
    }
  }

  public Campaign campaign() {
    return campaign;
  }

  public Sealed sealed() {
    return sealed;
  }

  public List<Amendment> amendments() {
    return amendments;
  }

  /** How far each entry has come, in running order. This tells nothing of its quality. */
  public Map<EntryId, Sources> progress() {
    return progress;
  }

  /** How many entries are missing here, because the bucket is still being read. */
  public int unread() {
    return unread;
  }

  public boolean finished() {
    return finished;
  }

  public List<OfContest> contests() {
    return contests;
  }

  public List<OfRound> rounds() {
    return contests.stream().flatMap(contest -> contest.rounds().stream()).toList();
  }

  public List<AcrossContests> across() {
    return AcrossContests.of(contests.stream().map(OfContest::overall).toList());
  }

  /** Round by round, and within a round by rank. */
  public List<Place<Summary>> places() {
    return List.copyOf(places.values());
  }

  public Optional<Place<Summary>> find(EntryId entry) {
    return Optional.ofNullable(places.get(entry));
  }

  /** What an entry is called within its round. */
  public String name(EntryId entry) {
    return entry.model() + (campaign.repeats() > 1 ? " #" + entry.repeat() : "");
  }
}
