package dev.playoff.scoreboard.findings;

import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Playable;
import dev.playoff.scoreboard.board.Played;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a campaign's findings from its data. */
public final class Findings {
  /** Findings of one kind, under the label {@code findings.<kind>}. */
  public record Group(String kind, List<Finding> findings) {}

  private final View view;

  private Findings(View view) {
    this.view = view;
  }

  /** Only the kinds that have any. */
  public static List<Group> of(View view) {
    Findings all = new Findings(view);
    return Stream.of(
            all.each("alarms", Findings::alarms),
            all.each("unplayable", all::unplayable),
            all.each("regressions", all::regressions),
            new Group("shared", view.rounds().stream().flatMap(Findings::shared).toList()),
            all.each("audit", Findings::audit),
            all.each("adjustments", Findings::adjustments),
            all.each("errors", Findings::errors))
        .filter(group -> !group.findings().isEmpty())
        .toList();
  }

  private Group each(String kind, Function<Summary, Stream<Finding>> finder) {
    return new Group(kind, view.places().stream().map(Place::entry).flatMap(finder).toList());
  }

  private Stream<Finding> unplayable(Summary entry) {
    if (entry.playable() != Playable.NO || entry.scored() == null) {
      return Stream.empty();
    }
    Summary first = entry;
    for (Optional<Summary> earlier = previous(entry);
        earlier.isPresent() && earlier.get().playable() == Playable.NO;
        earlier = previous(first)) {
      first = earlier.get();
    }
    String since = first.id().round();
    Played played = entry.played();
    if (played.noFiles()) {
      String cause = entry.metrics() == null ? null : entry.metrics().noFilesCause();
      return Stream.of(
          Finding.about(entry.id(), "", "noFiles", since, Objects.toString(cause, "")));
    }
    String reasons =
        played.causes().stream().map(played.failures()::get).collect(Collectors.joining(" "));
    return Stream.of(
        Finding.about(
            entry.id(),
            played.causes().stream().findFirst().orElse(""),
            "unplayable",
            since,
            reasons));
  }

  private Stream<Finding> regressions(Summary entry) {
    return entry.played().regressions().stream()
        .map(
            check ->
                Finding.about(
                    entry.id(),
                    check,
                    "regression",
                    view.campaign().previous(entry.id()).orElseThrow().round(),
                    entry.played().failures().getOrDefault(check, "")));
  }

  private static Stream<Finding> shared(View.OfRound round) {
    Map<String, Map<String, EntryId>> byCheck = new LinkedHashMap<>();
    List<Summary> tested =
        round.ranking().places().stream()
            .map(Place::entry)
            .filter(entry -> entry.sources().has(Step.PLAYTEST))
            .toList();
    for (Summary entry : tested) {
      entry
          .played()
          .failures()
          .keySet()
          .forEach(
              check ->
                  byCheck
                      .computeIfAbsent(check, absent -> new LinkedHashMap<>())
                      .putIfAbsent(entry.model(), entry.id()));
    }
    long models = tested.stream().map(Summary::model).distinct().count();
    return byCheck.entrySet().stream()
        .filter(check -> check.getValue().size() > 1)
        .sorted(Comparator.comparingInt(check -> -check.getValue().size()))
        .map(
            check ->
                new Finding(
                    List.copyOf(check.getValue().values()),
                    check.getKey(),
                    "shared",
                    List.of(
                        check.getValue().size(),
                        models,
                        Catalogue.find(check.getKey())
                            .map(Catalogue.Definition::criterion)
                            .orElse(check.getKey()))));
  }

  private static Stream<Finding> alarms(Summary entry) {
    return entry.judged().alarms().stream()
        .map(subject -> Finding.about(entry.id(), subject, "alarm"));
  }

  private static Stream<Finding> audit(Summary entry) {
    return Stream.concat(
        entry.audit().stream()
            .map(
                use ->
                    Finding.about(entry.id(), "", "network", use.kind(), use.where(), use.text())),
        Stream.of(entry.judged().appeals())
            .filter(count -> count > 0)
            .map(count -> Finding.about(entry.id(), "", "appeal", count)));
  }

  private static Stream<Finding> adjustments(Summary entry) {
    return entry.judged().adjustments().stream().map(change -> Finding.of(entry.id(), change));
  }

  private static Stream<Finding> errors(Summary entry) {
    return Stream.ofNullable(entry.sources().failure())
        .map(
            failure ->
                Finding.about(entry.id(), "", "error", failure.step().word(), failure.cause()));
  }

  private Optional<Summary> previous(Summary entry) {
    return view.campaign().previous(entry.id()).flatMap(view::find).map(Place::entry);
  }
}
