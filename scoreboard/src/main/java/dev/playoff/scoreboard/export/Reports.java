package dev.playoff.scoreboard.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Metrics;
import dev.playoff.core.table.TableWriter;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.evidence.Pages;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.score.Points;
import dev.playoff.scoreboard.standings.Standings;
import dev.playoff.scoreboard.standings.StandingsJson;
import dev.playoff.scoreboard.standings.StandingsReader;
import dev.playoff.scoreboard.web.Site;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The files at the top of an export: its front door, the report, the table and the JSON. */
final class Reports {
  static final List<String> NAMES =
      List.of("index.html", "report.md", "report.ko.md", "standings.csv", "standings.json");

  private Reports() {}

  static Map<String, byte[]> of(Bucket bucket, Pulse pulse, View view) throws IOException {
    Standings standings =
        new StandingsReader(bucket)
            .read(Plan.read(bucket, view.sealed().cutFrom(view.campaign()), pulse));
    String json =
        Json.write(
            StandingsJson.of(standings)
                .put("state", view.finished() ? "finished" : "running")
                .putPOJO("sealed", view.sealed().rounds()));
    return Map.of(
        "index.html",
            new Pages(Site.class, Language.EN)
                .render("door", Map.of("campaign", view.campaign()))
                .getBytes(UTF_8),
        "report.md", new Markdown(view, Language.EN).text().getBytes(UTF_8),
        "report.ko.md", new Markdown(view, Language.KO).text().getBytes(UTF_8),
        "standings.csv", TableWriter.csv(table(view)),
        "standings.json", json.getBytes(UTF_8));
  }

  private static List<List<@Nullable Object>> table(View view) {
    Map<String, Function<Place<Summary>, @Nullable Object>> columns = new LinkedHashMap<>();
    columns.put("contest", place -> place.entry().id().contest());
    columns.put("round", place -> place.entry().id().round());
    columns.put("model", place -> place.entry().model());
    columns.put("repeat", place -> place.entry().id().repeat());
    columns.put("rank", Place::rank);
    columns.put("practical_rank", Place::practicalRank);
    columns.put("total", points(Summary.Scored::total));
    columns.put("open", points(Summary.Scored::open));
    columns.put("playable", place -> place.entry().playable().word());
    columns.put("build", place -> place.entry().build().word());
    columns.put(
        "build_seconds",
        place ->
            Optional.ofNullable(place.entry().buildTime())
                .map(time -> time.toMillis() / 1000.0)
                .orElse(null));
    columns.put("requests", metric(Metrics::requests));
    columns.put("generated_tokens", metric(Metrics::generatedTokens));
    columns.put(
        "failed_checks", place -> String.join(" ", place.entry().played().failures().keySet()));
    columns.put("scripted", place -> view.campaign().scripted());
    view.rounds().stream()
        .flatMap(round -> round.round().rubric().areas().stream())
        .forEach(
            area ->
                columns.put("area_" + area.id(), points(scored -> scored.areas().get(area.id()))));
    List<List<@Nullable Object>> rows = new ArrayList<>();
    rows.add(new ArrayList<>(columns.keySet()));
    view.places()
        .forEach(
            place ->
                rows.add(
                    columns.values().stream()
                        .<@Nullable Object>map(column -> column.apply(place))
                        .toList()));
    return rows;
  }

  private static Function<Place<Summary>, @Nullable Object> points(
      Function<Summary.Scored, @Nullable Double> figure) {
    return place ->
        Optional.ofNullable(place.entry().scored())
            .map(figure)
            .map(points -> Points.of(points).decimal())
            .orElse(null);
  }

  private static Function<Place<Summary>, @Nullable Object> metric(
      Function<Metrics, Object> figure) {
    return place -> Optional.ofNullable(place.entry().metrics()).map(figure).orElse(null);
  }
}
