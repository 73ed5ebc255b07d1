package dev.playoff.scoreboard.ranking;

import dev.playoff.core.document.Durations;
import dev.playoff.core.table.TextTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rankings above a single round, for a terminal. */
public final class RankingText {
  private static final String SCALED =
      "Provisional: each figure is the share of settled points earned, out of 1000.\n";

  private RankingText() {}

  /** A table for each contest that has several rounds, and one across several contests. */
  public static List<String> summaries(List<ContestRanking> contests) {
    List<String> tables = new ArrayList<>();
    contests.stream()
        .filter(contest -> contest.rounds().size() > 1)
        .forEach(contest -> tables.add(contest(contest)));
    if (contests.size() > 1) {
      tables.add(across(contests));
    }
    return tables;
  }

  public static String repeats(RoundRanking<?> round) {
    TextTable table =
        new TextTable(List.of(">rank", "model", ">mean", "95% interval", ">playable", ""));
    List<Repeats> ranking = Repeats.of(round);
    for (int index = 0; index < ranking.size(); index++) {
      Repeats row = ranking.get(index);
      Repeats.Interval interval = row.interval();
      table.add(
          List.of(
              cell(row.rank()),
              row.model(),
              cell(row.mean()),
              cell(interval == null ? null : interval.low() + " to " + interval.high()),
              row.playable() + " of " + row.runs(),
              row.closeToNext() ? "cannot be told from " + ranking.get(index + 1).model() : ""));
    }
    return table.render() + (round.provisional() ? SCALED : "");
  }

  /** A dash for what is absent. */
  public static String cell(@Nullable Object value) {
    return value instanceof Duration time ? Durations.clock(time) : Objects.toString(value, "-");
  }

  private static String contest(ContestRanking contest) {
    List<String> columns = new ArrayList<>(List.of(">rank", "model", ">mean"));
    contest.rounds().forEach(round -> columns.addAll(List.of(">" + round, "")));
    TextTable table = new TextTable(columns);
    for (ContestRanking.Place place : contest.places()) {
      List<String> cells =
          new ArrayList<>(List.of(cell(place.rank()), place.model(), cell(place.mean())));
      place
          .rounds()
          .forEach(round -> cells.addAll(List.of(cell(round.merit()), change(round.change()))));
      table.add(cells);
    }
    return TextTable.harmless(contest.contest())
        + ", all rounds\n"
        + table.render()
        + (contest.provisional() ? SCALED : "");
  }

  private static String across(List<ContestRanking> contests) {
    List<String> columns = new ArrayList<>(List.of("model"));
    contests.forEach(contest -> columns.addAll(List.of(">" + contest.contest(), "")));
    TextTable table = new TextTable(columns);
    for (AcrossContests model : AcrossContests.of(contests)) {
      List<String> cells = new ArrayList<>(List.of(model.model()));
      model
          .contests()
          .forEach(
              contest -> cells.addAll(List.of(cell(contest.rank()), change(contest.change()))));
      table.add(cells);
    }
    return "Ranks across contests\n" + table.render();
  }

  /** Such as +12 or -3.5. */
  public static String signed(Object change) {
    return change.toString().matches("-.*|0") ? change.toString() : "+" + change;
  }

  private static String change(@Nullable Object change) {
    return change == null ? "" : "(" + signed(change) + ")";
  }
}
