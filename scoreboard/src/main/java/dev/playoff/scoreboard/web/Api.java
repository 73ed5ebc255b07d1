package dev.playoff.scoreboard.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.Resource;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Metrics;
import dev.playoff.core.verdict.Playable;
import dev.playoff.evidence.Links;
import dev.playoff.models.chat.Consultant;
import dev.playoff.scoreboard.amendment.Amendment;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.ranking.AcrossContests;
import dev.playoff.scoreboard.ranking.ContestRanking;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.score.Points;
import dev.playoff.scoreboard.standings.EntryResults;
import dev.playoff.scoreboard.standings.Standing;
import dev.playoff.scoreboard.standings.StandingsJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON API. {@code openapi.yaml} describes it, and a test holds the two together. */
final class Api {
  record Listed(String campaign, boolean scripted, String standings) {}

  record OfCampaign(
      String campaign,
      String state,
      boolean scripted,
      List<String> sealed,
      int unread,
      List<Row> entries,
      List<ContestRanking> contests,
      List<AcrossContests> acrossContests,
      List<Amendment> amendments) {}

  record Row(
      String contest,
      String round,
      String model,
      int repeat,
      Standing.Build build,
      Playable playable,
      @Nullable Points total,
      @Nullable Points open,
      @Nullable Points merit,
      @Nullable Integer rank,
      @Nullable Integer practicalRank,
      @Nullable Double buildSeconds,
      Set<String> failed,
      List<String> regressions,
      @Nullable Metrics metrics,
      String details) {}

  private final Library library;

  Api(Library library) {
    this.library = library;
  }

  Response answer(Trail trail) {
    if (trail.atFile()) {
      return switch (trail.rest()) {
        case "openapi.json" -> Response.json(description());
        case "campaigns.json" ->
            Response.json(
                library.campaigns().stream()
                    .map(
                        campaign ->
                            new Listed(
                                campaign.name(),
                                campaign.scripted(),
                                Links.to(campaign.name() + "/standings.json")))
                    .toList());
        default -> throw new NotFound();
      };
    }
    Board board = library.board(trail.next());
    View view = board.view();
    if (trail.rest().equals("standings.json")) {
      return Response.json(
          new OfCampaign(
              view.campaign().name(),
              view.finished() ? "finished" : "running",
              view.campaign().scripted(),
              view.sealed().rounds(),
              view.unread(),
              view.places().stream().map(Api::row).toList(),
              view.contests().stream().map(View.OfContest::overall).toList(),
              view.across(),
              view.amendments()));
    }
    return Response.json(details(board, view, trail.entry(view, trail.next(), trail.next())));
  }

  private static Row row(Place<Summary> place) {
    Summary entry = place.entry();
    EntryId id = entry.id();
    Summary.Scored scored = entry.scored();
    return new Row(
        id.contest(),
        id.round(),
        id.model(),
        id.repeat(),
        entry.build(),
        entry.playable(),
        scored == null ? null : Points.of(scored.total()),
        scored == null ? null : Points.of(scored.open()),
        scored == null ? null : Points.of(requireNonNull(entry.merit())),
        place.rank(),
        place.practicalRank(),
        entry.buildTime() == null ? null : entry.buildTime().toMillis() / 1000.0,
        entry.played().failures().keySet(),
        entry.played().regressions(),
        entry.metrics(),
        Links.to(id.path() + ".json"));
  }

  private static ObjectNode details(Board board, View view, Place<Summary> place) {
    Standing entry = board.standing(place.entry().id());
    ObjectNode node = Json.MAPPER.createObjectNode();
    StandingsJson.entry(
        node,
        view.campaign().round(entry.id()),
        new Place<>(entry, place.rank(), place.practicalRank()));
    EntryResults results = entry.results();
    Stream.of(results.build(), results.metrics(), results.playtest(), results.judging())
        .filter(Objects::nonNull)
        .forEach(
            stored ->
                node.withObjectProperty("results")
                    .putPOJO(stored.job().step().word(), stored.result()));
    return node;
  }

  private static JsonNode description() {
    try {
      ObjectNode document =
          (ObjectNode) new YAMLMapper().readTree(Resource.text(Api.class, "openapi.yaml"));
      document.withObjectProperty("info").put("version", Consultant.VERSION);
      return document;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
