package dev.playoff.scoreboard.web;

import com.google.common.collect.Maps;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.evidence.Labels;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.chart.Chart;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.ranking.Repeats;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A round's standings, and its entries side by side. */
public final class RoundPages {
  private static final int PODIUM = 3;

  /** An entry, with a cell for each of the page's checks. */
  public record Row(Place<Summary> place, List<Cell> cells) {}

  /**
   * One verdict, ready to print: a page has thousands, and a template's look-ups are slow.
   *
   * @param verdict empty if the entry lacks the check
   */
  public record Cell(String check, String verdict, String word, String link) {}

  /** A model's repeats, and the model after it. */
  public record Spread(Repeats repeats, String next) {}

  private RoundPages() {}

  static Response answer(Screen screen, View.OfRound round, Trail.Leaf leaf) {
    List<Place<Summary>> all = round.ranking().places();
    Paging paging = Paging.of(leaf, all.size(), Paging.ROWS);
    List<Place<Summary>> places = paging.slice(all);
    screen.with("shown", round).with("paging", paging);
    return switch (leaf.name()) {
      case "index" -> standings(grid(screen, places), round, places, paging);
      // The leader comes along, so that every entry can be held against it.
      case "compare" ->
          grid(
                  screen,
                  Stream.concat(all.stream().limit(paging.number() == 1 ? 0 : 1), places.stream())
                      .toList())
              .show("compare");
      default -> throw new NotFound();
    };
  }

  private static Response standings(
      Screen screen, View.OfRound round, List<Place<Summary>> places, Paging paging) {
    List<Repeats> repeats =
        screen.view().campaign().repeats() > 1 ? Repeats.of(round.ranking()) : List.of();
    List<Spread> spreads =
        IntStream.range(0, repeats.size())
            .mapToObj(
                index ->
                    new Spread(
                        repeats.get(index),
                        repeats.get(Math.min(index + 1, repeats.size() - 1)).model()))
            .toList();
    return screen
        .with("places", places)
        .with(
            "podium",
            places.stream()
                .filter(place -> place.rank() != null && paging.number() == 1)
                .limit(PODIUM)
                .toList())
        .with("practical", paging.slice(round.ranking().practical()))
        .with("spreads", paging.slice(spreads))
        .with("chart", Chart.ofBuildTimes(places, screen.view()::name))
        .with("mobile", round.round().suites().contains(Suite.MOBILE))
        .with("arcade", round.round().suites().contains(Suite.ARCADE))
        .show("round");
  }

  private static Screen grid(Screen screen, List<Place<Summary>> places) {
    List<Map<String, Verdict>> verdicts =
        places.stream().map(place -> place.entry().played().verdicts()).toList();
    List<String> checks =
        verdicts.stream()
            .map(Map::keySet)
            .sorted(Comparator.comparingInt(ids -> -ids.size()))
            .flatMap(Set::stream)
            .distinct()
            .toList();
    Labels labels = screen.labels();
    Map<Verdict, String> words =
        Maps.toMap(
            List.of(Verdict.values()),
            verdict -> labels.get(verdict.name().toLowerCase(Locale.ROOT)));
    List<Row> rows = new ArrayList<>();
    for (Place<Summary> place : places) {
      Map<String, Verdict> own = verdicts.get(rows.size());
      String page = screen.addresses().entry(place.entry().id());
      rows.add(
          new Row(
              place,
              checks.stream()
                  .map(
                      check ->
                          new Cell(
                              check,
                              Objects.toString(own.get(check), ""),
                              words.getOrDefault(own.get(check), Say.ABSENT),
                              page + "#" + check))
                  .toList()));
    }
    return screen.with("rows", rows).with("checks", checks);
  }
}
