package dev.playoff.scoreboard.standings;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Suite;
import dev.playoff.scoreboard.amendment.Hashes;
import dev.playoff.scoreboard.ranking.AcrossContests;
import dev.playoff.scoreboard.ranking.Repeats;
import dev.playoff.scoreboard.ranking.RoundRanking;
import dev.playoff.scoreboard.score.Points;
import dev.playoff.scoreboard.score.Score;
import java.time.Duration;
import java.util.Map;

/** The object that {@code demo}, {@code run} and {@code status} print with {@code --json}. */
public final class StandingsJson {
  private StandingsJson() {}

  /** For {@link Json#write}. */
  public static ObjectNode of(Standings standings) {
    ObjectNode root =
        Json.MAPPER
            .createObjectNode()
            .put("campaign", standings.campaign().name())
            .put("state", standings.finished() ? "finished" : "running")
            .put("scripted", standings.campaign().scripted());
    ArrayNode entries = root.putArray("entries");
    ArrayNode rounds = root.putArray("rounds");
    for (Standings.OfContest contest : standings.contests()) {
      for (RoundRanking<Standing> ranking : contest.rounds()) {
        Round round = contest.contest().round(ranking.round());
        ranking.places().forEach(place -> entry(entries.addObject(), round, place));
        ObjectNode node =
            rounds
                .addObject()
                .put("contest", contest.contest().id())
                .put("round", round.id())
                .put("provisional", ranking.provisional())
                .put("promptHash", Hashes.prompt(round))
                .put("rubricHash", Hashes.rubric(round));
        if (standings.campaign().repeats() > 1) {
          node.putPOJO("repeats", Repeats.of(ranking));
        }
      }
    }
    return root.putPOJO("contests", standings.overall())
        .putPOJO("acrossContests", AcrossContests.of(standings.overall()))
        .putPOJO("amendments", standings.amendments());
  }

  /** Fills a node with one of the entries. */
  public static void entry(ObjectNode node, Round round, RoundRanking.Place<Standing> place) {
    Standing entry = place.entry();
    Score score = entry.score();
    Duration time = entry.buildTime();
    Stored<MetricsResult> metrics = entry.results().metrics();
    node.put("contest", entry.id().contest())
        .put("round", round.id())
        .put("model", entry.model())
        .put("repeat", entry.id().repeat())
        .put("build", entry.build().word())
        .put("playable", entry.playable().word())
        .put("total", score == null ? null : score.total().decimal())
        .put("open", score == null ? null : score.open().decimal())
        .put("merit", score == null ? null : Points.of(score.merit()).decimal())
        .put("rank", place.rank())
        .put("practicalRank", place.practicalRank())
        .put("buildSeconds", time == null ? null : time.toMillis() / 1000.0)
        .put("dead", entry.rulings().dead())
        .putPOJO("error", score == null ? entry.results().failure() : null)
        .putPOJO("regressions", entry.regressions())
        .putPOJO("metrics", metrics == null ? Map.of() : metrics.result().metrics());
    if (round.suites().contains(Suite.MOBILE)) {
      node.put("byTouch", entry.byTouch().word());
    }
    if (round.suites().contains(Suite.ARCADE)) {
      node.put("fullFlow", entry.fullFlow().word());
    }
    ArrayNode checks = node.putArray("checks");
    for (Check check : entry.rulings().checks()) {
      checks
          .addObject()
          .put("id", check.id())
          .put("verdict", check.verdict().name())
          .put("reason", check.reason())
          .put("source", entry.rulings().of(check.id()).source().word());
    }
    ArrayNode areas = node.putArray("areas");
    if (score != null) {
      score.areas().forEach(area -> area(areas.addObject(), area));
    }
    node.putPOJO("decisions", entry.results().decisions());
  }

  private static void area(ObjectNode node, Score.OfArea area) {
    ArrayNode items =
        node.put("id", area.area().id())
            .put("points", area.area().points())
            .put("earned", area.earned().decimal())
            .put("open", area.open().decimal())
            .putArray("items");
    for (Score.OfItem item : area.items()) {
      items
          .addObject()
          .put("id", item.item().id())
          .put("points", item.item().points())
          .put("earned", item.earned().decimal())
          .put("open", item.open().decimal())
          .put("raw", item.raw().decimal())
          .putPOJO("rules", item.rules())
          .putPOJO("settledBy", item.settledBy());
    }
  }
}
