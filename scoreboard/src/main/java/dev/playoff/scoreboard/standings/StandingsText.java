package dev.playoff.scoreboard.standings;

import static dev.playoff.scoreboard.ranking.RankingText.cell;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.table.TextTable;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.scoreboard.amendment.Amendment;
import dev.playoff.scoreboard.ranking.RankingText;
import dev.playoff.scoreboard.ranking.RoundRanking;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.score.Score;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The standings for a terminal. */
public final class StandingsText {
  private static final int MOST_NAMED_CHECKS = 3;

  private StandingsText() {}

  /** Every line ends in a line break. */
  public static String of(Standings standings) {
    Campaign campaign = standings.campaign();
    List<String> blocks = new ArrayList<>();
    blocks.add(
        "Campaign %s, %s.\n%s"
            .formatted(
                campaign.name(),
                standings.finished() ? "finished" : "not finished",
                campaign.scripted() ? "The contestants are scripted, not real models.\n" : ""));
    for (Standings.OfContest contest : standings.contests()) {
      for (RoundRanking<Standing> round : contest.rounds()) {
        String title = contest.contest().id() + " " + round.round();
        blocks.add(
            title
                + "\n"
                + quality(campaign, contest.contest().round(round.round()).suites(), round));
        if (!round.practical().isEmpty()) {
          int least = contest.contest().round(round.round()).rubric().practicalFrom();
          String who = round.provisional() ? "the playable entries" : least + " points or more";
          blocks.add(
              title + ", practical: " + who + ", by build time\n" + practical(campaign, round));
        }
        if (campaign.repeats() > 1) {
          blocks.add(title + ", over the repeats\n" + RankingText.repeats(round));
        }
      }
    }
    blocks.addAll(RankingText.summaries(standings.overall()));
    String notes = notes(standings);
    if (!notes.isEmpty()) {
      blocks.add(notes);
    }
    return String.join("\n", blocks);
  }

  private static String quality(
      Campaign campaign, List<Suite> suites, RoundRanking<Standing> round) {
    Map<String, Function<Place<Standing>, String>> columns = new LinkedHashMap<>();
    columns.put(">rank", place -> cell(place.rank()));
    columns.put("model", place -> name(campaign, place.entry()));
    columns.put(">total", place -> points(place, score -> score.total().toString()));
    if (round.provisional()) {
      columns.put(">open", place -> points(place, score -> score.open().toString()));
      columns.put(
          ">share", place -> place.rank() == null ? "-" : points(place, StandingsText::share));
    }
    columns.put("playable", place -> place.entry().playable().word());
    if (suites.contains(Suite.MOBILE)) {
      columns.put("by touch", place -> place.entry().byTouch().word());
    }
    if (suites.contains(Suite.ARCADE)) {
      columns.put("full flow", place -> place.entry().fullFlow().word());
    }
    columns.put("build", place -> place.entry().build().word());
    columns.put(">time", place -> cell(place.entry().buildTime()));
    columns.put("", place -> remark(place.entry()));
    return table(columns, round.places());
  }

  private static String practical(Campaign campaign, RoundRanking<Standing> round) {
    Map<String, Function<Place<Standing>, String>> columns = new LinkedHashMap<>();
    if (campaign.servers().size() > 1) {
      columns.put("server", place -> place.entry().server());
    }
    columns.put(">rank", place -> cell(place.practicalRank()));
    columns.put("model", place -> name(campaign, place.entry()));
    columns.put(">time", place -> cell(place.entry().buildTime()));
    columns.put(">total", place -> points(place, score -> score.total().toString()));
    columns.put("", place -> place.entry().playable() == Playable.NO ? "not playable" : "");
    return table(columns, round.practical());
  }

  private static String table(
      Map<String, Function<Place<Standing>, String>> columns, List<Place<Standing>> places) {
    TextTable table = new TextTable(List.copyOf(columns.keySet()));
    places.forEach(
        place -> table.add(columns.values().stream().map(column -> column.apply(place)).toList()));
    return table.render();
  }

  private static String name(Campaign campaign, Standing entry) {
    return entry.model() + (campaign.repeats() > 1 ? " #" + entry.id().repeat() : "");
  }

  private static String points(Place<Standing> place, Function<Score, String> figure) {
    Score score = place.entry().score();
    return score == null || place.entry().build() == Standing.Build.PENDING
        ? "-"
        : figure.apply(score);
  }

  private static String share(Score score) {
    return String.format(Locale.ROOT, "%.1f%%", score.merit() / 10);
  }

  private static String remark(Standing entry) {
    EntryResults.Failure failure = entry.results().failure();
    if (entry.rulings().empty()) {
      return "no files";
    }
    if (failure != null) {
      return failure.step().word() + ": " + failure.cause();
    }
    List<String> failed =
        entry.rulings().checks().stream()
            .filter(check -> check.verdict() == Verdict.FAIL)
            .map(Check::id)
            .toList();
    return Stream.of(
            entry.rulings().dead() ? "dead" : "",
            named("regressed in ", entry.regressions()),
            named(
                "fails ", failed.stream().filter(id -> !entry.regressions().contains(id)).toList()))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }

  private static String named(String verb, List<String> checks) {
    if (checks.isEmpty()) {
      return "";
    }
    return verb
        + checks.stream().limit(MOST_NAMED_CHECKS).collect(Collectors.joining(", "))
        + (checks.size() > MOST_NAMED_CHECKS
            ? " and " + (checks.size() - MOST_NAMED_CHECKS) + " more"
            : "");
  }

  private static String notes(Standings standings) {
    List<String> lines = new ArrayList<>();
    if (standings.overall().stream().anyMatch(contest -> contest.provisional())) {
      lines.add(
          "Open points wait for a judge or a person. Until they are settled, ranks are provisional");
      lines.add("and go by the share of its settled points that an entry earned.");
    }
    if (!standings.contests().isEmpty()
        && standings.campaign().repeats() == 1
        && standings.campaign().models().size() > 1) {
      lines.add("With one run a model, small gaps are noise.");
    }
    for (Amendment amendment : standings.amendments()) {
      lines.add(
          "The rubric of %s %s was amended: %s"
              .formatted(amendment.contest(), amendment.round(), amendment.reason()));
    }
    for (Place<Standing> place : standings.places()) {
      place.entry().results().decisions().stream()
          .map(Decision::adjustment)
          .filter(Objects::nonNull)
          .forEach(
              change ->
                  lines.add(
                      "%s adjusted %s of %s, which was %s: %s"
                          .formatted(
                              change.who(),
                              change.subject(),
                              place.entry().id().path(),
                              change.original(),
                              change.why())));
    }
    return lines.stream()
        .map(line -> TextTable.harmless(line) + "\n")
        .collect(Collectors.joining());
  }
}
