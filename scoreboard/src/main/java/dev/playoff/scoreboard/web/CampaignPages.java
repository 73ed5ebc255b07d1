package dev.playoff.scoreboard.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.models.chat.Consultant;
import dev.playoff.scoreboard.amendment.Hashes;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.chart.Chart;
import dev.playoff.scoreboard.findings.Findings;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.ranking.ContestRanking;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.standings.Standing;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The pages about a whole campaign. */
public final class CampaignPages {
  private static final int PODIUM = 3;

  /** A model among a contest's best, with its entry of the last round. */
  public record Winner(ContestRanking.Place place, Summary entry) {}

  /** One contest on the campaign's first page. */
  public record Overview(
      View.OfContest shown, List<Winner> podium, List<ContestRanking.Place> places, Chart chart) {}

  /** What was recorded of a model's builds: for each condition, every value that it had. */
  public record Contestant(Model model, Map<String, Set<String>> conditions) {}

  /** A round's terms. */
  public record Terms(Contest contest, Round round, String promptHash, String rubricHash) {}

  private final Library library;
  private final OrganiserPages organiser;
  private final Cache<View, List<Findings.Group>> findings =
      CacheBuilder.newBuilder().weakKeys().maximumSize(4).build();

  CampaignPages(Library library) {
    this.library = library;
    organiser = new OrganiserPages(library);
  }

  Response list(Screen screen, Trail.Leaf leaf) {
    if (!leaf.equals(new Trail.Leaf("index", 1))) {
      throw new NotFound();
    }
    return screen.with("campaigns", library.campaigns()).show("campaigns");
  }

  Response answer(Screen screen, Board board, Trail.Leaf leaf) {
    return switch (leaf.name()) {
      case "index" -> standings(screen, leaf);
      case "findings" -> findings(screen, leaf);
      case "method" -> method(screen, leaf);
      case "live" -> organiser.live(screen, board);
      case "review" -> organiser.review(screen, board);
      default -> throw new NotFound();
    };
  }

  private static Response standings(Screen screen, Trail.Leaf leaf) {
    View view = screen.view();
    if (view.rounds().size() == 1) {
      return RoundPages.answer(screen, view.rounds().get(0), leaf);
    }
    Paging paging = Paging.of(leaf, view.campaign().models().size(), Paging.ROWS);
    return screen
        .with("paging", paging)
        .with(
            "contests", view.contests().stream().map(contest -> overview(contest, paging)).toList())
        .with("across", view.contests().size() > 1 ? paging.slice(view.across()) : List.of())
        .show("standings");
  }

  private static Overview overview(View.OfContest contest, Paging paging) {
    List<Place<Summary>> last =
        contest.rounds().get(contest.rounds().size() - 1).ranking().places();
    List<Winner> podium =
        contest.overall().places().stream()
            .filter(place -> place.rank() != null && paging.number() == 1)
            .limit(PODIUM)
            .map(
                place ->
                    new Winner(
                        place,
                        last.stream()
                            .map(Place::entry)
                            .filter(entry -> entry.model().equals(place.model()))
                            .findFirst()
                            .orElseThrow()))
            .toList();
    List<ContestRanking.Place> places = paging.slice(contest.overall().places());
    return new Overview(
        contest, podium, places, Chart.ofRounds(contest.overall().rounds(), places));
  }

  private Response findings(Screen screen, Trail.Leaf leaf) {
    List<Findings.Group> groups = findings.asMap().computeIfAbsent(screen.view(), Findings::of);
    int longest = groups.stream().mapToInt(group -> group.findings().size()).max().orElse(0);
    return screen
        .with("groups", groups)
        .with("paging", Paging.of(leaf, longest, Paging.ROWS))
        .show("findings");
  }

  private static Response method(Screen screen, Trail.Leaf leaf) {
    Campaign campaign = screen.view().campaign();
    List<Summary> entries = screen.view().places().stream().map(Place::entry).toList();
    Paging paging = Paging.of(leaf, campaign.models().size(), Paging.ROWS);
    Map<String, Contestant> contestants = new LinkedHashMap<>();
    paging
        .slice(campaign.models())
        .forEach(
            model -> contestants.put(model.alias(), new Contestant(model, new LinkedHashMap<>())));
    for (Summary entry : entries) {
      Contestant contestant = contestants.get(entry.model());
      if (contestant != null) {
        entry
            .conditions()
            .forEach(
                (name, value) ->
                    contestant
                        .conditions()
                        .computeIfAbsent(name, absent -> new LinkedHashSet<>())
                        .add(value));
      }
    }
    return screen
        .with("paging", paging)
        .with("contestants", contestants.values())
        .with(
            "rounds",
            campaign.contests().stream()
                .flatMap(
                    contest ->
                        contest.rounds().stream()
                            .map(
                                round ->
                                    new Terms(
                                        contest,
                                        round,
                                        Hashes.prompt(round),
                                        Hashes.rubric(round))))
                .toList())
        .with(
            "judges",
            entries.stream().flatMap(entry -> entry.judged().judges().stream()).distinct().toList())
        .with("scored", count(entries, entry -> entry.scored() != null))
        .with("open", count(entries, entry -> entry.scored() != null && entry.hasOpenPoints()))
        .with("errors", count(entries, entry -> entry.build() == Standing.Build.ERROR))
        .with("imported", count(entries, entry -> entry.build() == Standing.Build.IMPORTED))
        .with("notBlind", entries.stream().mapToLong(entry -> entry.judged().notBlind()).sum())
        .with("version", Consultant.VERSION)
        .show("method");
  }

  private static long count(List<Summary> entries, Predicate<Summary> counts) {
    return entries.stream().filter(counts).count();
  }
}
