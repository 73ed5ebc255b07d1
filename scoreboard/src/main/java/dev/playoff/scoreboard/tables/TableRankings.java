package dev.playoff.scoreboard.tables;

import static dev.playoff.scoreboard.ranking.RankingText.cell;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.google.common.collect.Maps;
import dev.playoff.core.document.Json;
import dev.playoff.core.table.TextTable;
import dev.playoff.core.verdict.Playable;
import dev.playoff.scoreboard.ranking.AcrossContests;
import dev.playoff.scoreboard.ranking.ContestRanking;
import dev.playoff.scoreboard.ranking.RankingText;
import dev.playoff.scoreboard.ranking.RoundRanking;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The rankings of tables of scores. Each table is a round, and files such as {@code blocks-v1} and
 * {@code blocks-v2} belong to one contest.
 */
public final class TableRankings {
  private static final Pattern CONTEST_AND_ROUND =
      Pattern.compile("(?i)(.+?)[-_. ](?:v|r|round[-_ ]?)\\d+");

  private final List<ScoreTable> tables;
  private final List<ContestRanking> contests = new ArrayList<>();

  public TableRankings(List<Path> files) {
    Map<String, String> spellings = new HashMap<>();
    tables = files.stream().map(file -> ScoreTable.read(file, spellings)).toList();
    Map<String, List<RoundRanking<ScoreRow>>> roundsByContest = new LinkedHashMap<>();
    for (ScoreTable table : tables) {
      Matcher name = CONTEST_AND_ROUND.matcher(table.ranking().round());
      roundsByContest
          .computeIfAbsent(name.matches() ? name.group(1) : "contest", contest -> new ArrayList<>())
          .add(table.ranking());
    }
    roundsByContest.forEach((contest, rounds) -> contests.add(ContestRanking.of(contest, rounds)));
  }

  /** One object a model. With several tables, one a contest and model, whose total is the mean. */
  public ArrayNode json() {
    ArrayNode rows = Json.MAPPER.createArrayNode();
    if (tables.size() == 1) {
      for (RoundRanking.Place<ScoreRow> place : tables.get(0).ranking().places()) {
        rows.addObject()
            .put("model", place.entry().model())
            .put("total", place.entry().total())
            .put("rank", place.rank())
            .put("practicalRank", place.practicalRank());
      }
      return rows;
    }
    Map<String, AcrossContests> across =
        Maps.uniqueIndex(AcrossContests.of(contests), AcrossContests::model);
    for (int index = 0; index < contests.size(); index++) {
      for (ContestRanking.Place place : contests.get(index).places()) {
        rows.addObject()
            .put("contest", contests.get(index).contest())
            .put("model", place.model())
            .putPOJO("total", place.mean())
            .put("rank", place.rank())
            .putNull("practicalRank")
            .put(
                "rankChange",
                requireNonNull(across.get(place.model())).contests().get(index).change())
            .putPOJO("rounds", place.rounds());
      }
    }
    return rows;
  }

  /** How each table was read: the columns that were added, and the rows that were left out. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    for (ScoreTable table : tables) {
      String name = table.ranking().round();
      notes.add(name + ": the points are " + String.join(" + ", table.areas()) + ".");
      table
          .summaries()
          .forEach(
              row ->
                  notes.add(
                      name + ": the row '" + row + "' is taken for a summary, and left out."));
    }
    return notes.stream().map(TextTable::harmless).toList();
  }

  /** Every line ends in a line break. */
  public String text() {
    List<String> blocks = new ArrayList<>(tables.stream().map(TableRankings::round).toList());
    blocks.addAll(RankingText.summaries(contests));
    return String.join("\n", blocks);
  }

  private static String round(ScoreTable scores) {
    TextTable table =
        new TextTable(List.of(">rank", "model", ">total", ">build time", ">practical rank", ""));
    for (RoundRanking.Place<ScoreRow> place : scores.ranking().places()) {
      ScoreRow row = place.entry();
      table.add(
          List.of(
              cell(place.rank()),
              row.model(),
              cell(row.total()),
              cell(row.buildTime()),
              cell(place.practicalRank())
                  + (place.practicalRank() == null || row.server().isEmpty()
                      ? ""
                      : " on " + row.server()),
              row.playable() == Playable.NO ? "not playable" : ""));
    }
    return TextTable.harmless(scores.ranking().round()) + "\n" + table.render();
  }
}
