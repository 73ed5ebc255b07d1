package dev.playoff.scoreboard.web;

import com.google.common.base.Suppliers;
import dev.playoff.core.blind.Letters;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.result.Step;
import dev.playoff.scoreboard.board.Activity;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Sources;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.review.Seals;
import dev.playoff.scoreboard.standings.EntryResults;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pages that only a running scoreboard has: progress, and the state of the reviews. */
public final class OrganiserPages {
  /** How many entries are past a step. */
  public record Stage(Step step, long done) {}

  /** An entry that is an error. */
  public record Failed(EntryId entry, EntryResults.Failure failure) {}

  /**
   * A round on the review page.
   *
   * @param closable false while an earlier round is sealed
   * @param key who is behind each letter; empty while the round is sealed
   */
  public record Reviewed(
      String path, boolean sealed, boolean closable, boolean forPeople, Map<String, EntryId> key) {}

  private final Library library;

  OrganiserPages(Library library) {
    this.library = library;
  }

  Response live(Screen screen, Board board) {
    View view = screen.view();
    List<Activity> running = Activity.read(library.bucket(), library.pulse(), view);
    Set<EntryId> begun =
        running.stream().map(activity -> activity.job().entry()).collect(Collectors.toSet());
    List<Map.Entry<EntryId, Sources>> queued =
        view.progress().entrySet().stream()
            .filter(entry -> !entry.getValue().ended() && !begun.contains(entry.getKey()))
            .toList();
    List<Failed> failed =
        view.progress().entrySet().stream()
            .flatMap(
                entry ->
                    Stream.ofNullable(entry.getValue().failure())
                        .map(failure -> new Failed(entry.getKey(), failure)))
            .toList();
    Board.Forecast forecast = view.finished() ? null : board.forecast();
    return screen
        .with(
            "stages",
            Stream.of(Step.values())
                .map(
                    step ->
                        new Stage(
                            step,
                            view.progress().values().stream()
                                .filter(entry -> entry.has(step))
                                .count()))
                .toList())
        .with("running", running)
        .with("queue", queued.stream().limit(Paging.ROWS).toList())
        .with("queued", queued.size())
        .with("failures", failed.stream().limit(Paging.ROWS).toList())
        .with("failed", failed.size())
        .with("forecast", forecast)
        .with("left", forecast == null ? null : Duration.between(Instant.now(), forecast.end()))
        .show("live");
  }

  Response review(Screen screen, Board board) {
    View view = screen.view();
    List<Reviewed> rounds = rounds(view);
    if (screen.request().reads()) {
      return screen.with("rounds", rounds).show("review");
    }
    Reviewed round =
        rounds.stream()
            .filter(known -> known.path().equals(screen.request().field("round")))
            .findFirst()
            .orElseThrow(NotFound::new);
    Seals seals = new Seals(library.bucket());
    switch (screen.request().field("action")) {
      case "people" -> seals.keepForPeople(view.campaign(), round.path());
      case "close" -> {
        if (round.sealed() && !round.closable()) {
          throw new BadInput(screen.labels().get("closeEarlier"));
        }
        seals.close(view.campaign(), round.path());
      }
      default -> throw new BadInput("The action must be close or people.");
    }
    board.refresh(List.of());
    return Response.seeOther(screen.addresses().campaign(view.campaign(), "review"));
  }

  private List<Reviewed> rounds(View view) {
    Supplier<Letters> letters =
        Suppliers.memoize(() -> Letters.read(library.bucket(), view.campaign()));
    List<Reviewed> rounds = new ArrayList<>();
    for (Contest contest : view.campaign().contests()) {
      boolean earlierSealed = false;
      for (Round round : contest.rounds()) {
        String path = contest.id() + "/" + round.id();
        boolean sealed = view.sealed().contains(contest.id(), round.id());
        Map<String, EntryId> key = new LinkedHashMap<>();
        if (!sealed && view.campaign().blindReview()) {
          key.putAll(letters.get().ofRound(contest.id(), round.id()));
        }
        rounds.add(
            new Reviewed(
                path, sealed, !earlierSealed, view.sealed().forPeople().contains(path), key));
        earlierSealed = sealed;
      }
    }
    return rounds;
  }
}
