package dev.playoff.scoreboard.web;

import static java.util.Objects.requireNonNull;

import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.evidence.Links;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.code.Diff;
import dev.playoff.scoreboard.code.Listing;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Request;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.review.Blindfold;
import dev.playoff.scoreboard.review.ReviewForm;
import dev.playoff.scoreboard.review.Task;
import dev.playoff.scoreboard.standings.Decisions;
import dev.playoff.scoreboard.standings.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * All that a reviewer's link leads to. Entries go by their letters, before the reveal and after.
 */
public final class ReviewerPages {
  /** An entry in a reviewer's list. */
  public record Lettered(
      String letter, Playable playable, boolean noFiles, int alarms, double open) {}

  private final Library library;
  private final LetteredEntries lettered;

  ReviewerPages(Library library, LetteredEntries lettered) {
    this.library = library;
    this.lettered = lettered;
  }

  Response answer(Request request, Trail trail) {
    String campaign = trail.next();
    String contest = trail.next();
    String round = trail.next();
    trail.signed(library.signatures());
    Board board = library.board(campaign);
    Map<String, EntryId> ready = lettered.ready(board, contest, round);
    String folder = trail.next();
    if (folder.equals("photos")) {
      EntryId id = LetteredEntries.entry(ready, trail.next());
      return library.photo(
          board
              .result(id, Step.PLAYTEST, PlaytestResult.class)
              .filter(playtest -> lettered.blindfold(board, id).admits(trail.rest()))
              .orElseThrow(NotFound::new),
          trail.rest());
    }
    View view = board.view();
    Screen screen =
        new Screen(library, request, Trail.language(folder))
            .with("contest", contest)
            .with("round", round)
            .with("scripted", view.campaign().scripted())
            .with("closed", closed(view, contest, round))
            .with("sealed", view.sealed().contains(contest, round));
    Trail.Leaf leaf = trail.leaf();
    if (leaf.name().equals("index")) {
      return list(screen, board, ready, leaf);
    }
    String[] words = leaf.name().split("-", 2);
    return page(
        screen.with("letter", words[0]), board, ready, words[0], words.length == 1 ? "" : words[1]);
  }

  private static Response list(
      Screen screen, Board board, Map<String, EntryId> ready, Trail.Leaf leaf) {
    List<Lettered> entries = new ArrayList<>();
    ready.forEach(
        (letter, id) -> {
          Summary entry = board.summary(id).orElseThrow();
          entries.add(
              new Lettered(
                  letter,
                  entry.playable(),
                  entry.played().noFiles(),
                  entry.judged().alarms().size(),
                  requireNonNull(entry.scored()).open()));
        });
    entries.sort(Comparator.comparing(entry -> entry.alarms() == 0));
    Paging paging = Paging.of(leaf, entries.size(), Paging.ROWS);
    return screen.with("paging", paging).with("entries", paging.slice(entries)).show("letters");
  }

  private Response page(
      Screen screen, Board board, Map<String, EntryId> ready, String letter, String page) {
    EntryId id = LetteredEntries.entry(ready, letter);
    Folder files = lettered.shown(board, id);
    Optional<EntryId> previous = board.view().campaign().previous(id);
    screen.with("changed", previous.isPresent()).with("tab", page);
    return switch (page) {
      case "" ->
          screen.request().reads() ? form(screen, board, id, letter) : save(screen, board, id);
      case "code" -> screen.with("listings", Listing.of(files)).show("letter-code");
      case "changes" ->
          screen
              .with(
                  "listings",
                  Diff.between(lettered.shown(board, previous.orElseThrow(NotFound::new)), files))
              .show("letter-code");
      default -> throw new NotFound();
    };
  }

  private Response form(Screen screen, Board board, EntryId id, String letter) {
    Standing entry = board.standing(id);
    Blindfold blindfold = lettered.blindfold(board, id);
    Stored<PlaytestResult> playtest = entry.results().playtest();
    List<Photo> own = playtest == null ? List.of() : playtest.result().scenes();
    List<Photo> scenes = blindfold.scenes(own);
    String photos = "../photos/" + letter + "/";
    Round round = board.view().campaign().round(id);
    return screen
        .with(
            "game",
            Folder.page(lettered.shown(board, id).files().keySet())
                .map(page -> screen.addresses().blindGame(id, letter, page))
                .orElse(null))
        .with("garbled", blindfold.garbles(library.files(board, id)))
        .with(
            "criteria",
            round.checks().stream()
                .collect(Collectors.toMap(ScriptedCheck::checkId, ScriptedCheck::criterion)))
        .with("tasks", Task.of(entry).stream().map(blindfold::over).toList())
        .with(
            "failed",
            entry.rulings().checks().stream()
                .filter(check -> check.verdict() == Verdict.FAIL)
                .map(blindfold::over)
                .toList())
        .with("scenes", scenes)
        .with("photos", photos)
        .with("poster", scenes.isEmpty() ? "" : photos + Links.to(scenes.get(0).file()))
        .with("withheld", scenes.isEmpty() && !own.isEmpty())
        .with("prompt", round.prompt())
        .with("readNotPlayed", round.rubric().readNotPlayed())
        .with("token", token(id))
        .with("browser", UUID.randomUUID())
        .show("letter");
  }

  private Response save(Screen screen, Board board, EntryId id) {
    View view = board.view();
    if (closed(view, id.contest(), id.round())) {
      throw new BadInput(screen.labels().get("reviewClosed"));
    }
    // A model that joins the campaign moves the letters.
    if (!screen.request().field("entry").equals(token(id))) {
      throw new BadInput(screen.labels().get("lettersMoved"));
    }
    boolean blind = view.sealed().contains(id.contest(), id.round());
    new ReviewForm(
            screen.request(),
            board.standing(id),
            lettered.shown(board, id),
            library.files(board, id),
            blind,
            screen.labels())
        .record(new Decisions(library.bucket()));
    board.refresh(List.of(id));
    return Response.seeOther("index.html");
  }

  private static boolean closed(View view, String contest, String round) {
    return view.campaign().blindReview() && !view.sealed().contains(contest, round);
  }

  private String token(EntryId id) {
    return library.signatures().of("entry/" + Addresses.folder(id));
  }
}
