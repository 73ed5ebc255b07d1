package dev.playoff.scoreboard.web;

import dev.playoff.core.blind.Disagreement;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.GpuSample;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.scoreboard.board.Activity;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Played;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.code.Diff;
import dev.playoff.scoreboard.code.Listing;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.play.GameFile;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.review.AdjustmentForm;
import dev.playoff.scoreboard.score.Score;
import dev.playoff.scoreboard.standings.Decisions;
import dev.playoff.scoreboard.standings.Standing;
import dev.playoff.scoreboard.transcript.Transcripts;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pages about one entry, under its name. */
final class EntryPages {
  private static final int REQUESTS_A_PAGE = 10;

  private final Library library;
  private final Transcripts transcripts;

  EntryPages(Library library) {
    this.library = library;
    transcripts = new Transcripts(library.bucket());
  }

  Response answer(Screen screen, Board board, Place<Summary> place, Trail.Leaf leaf) {
    EntryId id = place.entry().id();
    Campaign campaign = screen.view().campaign();
    Optional<Summary> previous =
        campaign.previous(id).flatMap(screen.view()::find).map(Place::entry);
    screen
        .with("place", place)
        .with("entry", place.entry())
        .with("previous", previous.orElse(null))
        .with(
            "rounds",
            campaign.contest(id).rounds().stream()
                .flatMap(round -> screen.view().find(id.inRound(round.id())).stream())
                .toList());
    return switch (leaf.name()) {
      case "index" ->
          screen.request().reads() ? score(screen, board.standing(id)) : adjust(screen, board, id);
      case "code" -> screen.with("listings", Listing.of(library.files(board, id))).show("code");
      case "changes" ->
          screen
              .with(
                  "listings",
                  Diff.between(
                      library.files(board, previous.orElseThrow(NotFound::new).id()),
                      library.files(board, id)))
              .show("changes");
      case "transcript" -> transcript(screen, board, id, leaf);
      case "build" -> build(screen, board, id);
      default -> throw new NotFound();
    };
  }

  Response photo(Trail trail) {
    Board board = library.board(trail.next());
    EntryId id = trail.entry(board.view(), trail.next(), trail.next()).entry().id();
    String folder = trail.next() + "/";
    Stored<PlaytestResult> playtest =
        board
            .result(id, Step.PLAYTEST, PlaytestResult.class)
            .filter(found -> Played.folder(found).equals(folder))
            .orElseThrow(NotFound::new);
    return library.photo(playtest, trail.rest()).with("Cache-Control", "private, max-age=86400");
  }

  private static Response score(Screen screen, Standing standing) {
    Stored<PlaytestResult> playtest = standing.results().playtest();
    Stored<JudgingResult> judging = standing.results().judging();
    Score score = standing.results().build() == null ? null : standing.score();
    List<Score.OfArea> areas = score == null ? List.of() : score.areas();
    List<Score.OfItem> items = areas.stream().flatMap(area -> area.items().stream()).toList();
    return screen
        .with("standing", standing)
        .with("areas", areas)
        .with("items", items.stream().map(Score.OfItem::item).toList())
        .with(
            "rulings",
            standing.rulings().checks().stream()
                .map(check -> standing.rulings().of(check.id()))
                .toList())
        .with(
            "disputes",
            Disagreement.among(items.stream().flatMap(item -> item.reviews().stream()).toList())
                .stream()
                .map(Disagreement::item)
                .toList())
        .with(
            "photos",
            playtest == null
                ? ""
                : screen.addresses().photo(standing.id(), Played.folder(playtest)))
        .with("scenes", playtest == null ? List.of() : playtest.result().scenes())
        .with("judging", judging == null ? null : judging.result())
        .show("entry");
  }

  private Response adjust(Screen screen, Board board, EntryId id) {
    AdjustmentForm.record(screen.request(), board.standing(id), new Decisions(library.bucket()));
    board.refresh(List.of(id));
    return Response.seeOther(screen.addresses().entry(id));
  }

  private Response transcript(Screen screen, Board board, EntryId id, Trail.Leaf leaf) {
    List<String> requests =
        board
            .result(id, Step.BUILD, BuildResult.class)
            .map(transcripts::requests)
            .orElse(List.of());
    Paging paging = Paging.of(leaf, requests.size(), REQUESTS_A_PAGE);
    return screen
        .with("paging", paging)
        .with("requests", requests.size())
        .with("turns", transcripts.read(paging.slice(requests)))
        .show("transcript");
  }

  private Response build(Screen screen, Board board, EntryId id) {
    Optional<Stored<BuildResult>> build = board.result(id, Step.BUILD, BuildResult.class);
    int attempt = build.map(Stored::attempt).orElse(0);
    Job job = new Job(id, Step.BUILD);
    return screen
        .with("build", build.map(Stored::result).orElse(null))
        .with(
            "withheld",
            build.stream()
                .flatMap(stored -> stored.result().snapshot().files().stream())
                .map(Snapshot.KeptFile::path)
                .filter(GameFile::withheld)
                .collect(Collectors.toSet()))
        .with(
            "measured",
            board.result(id, Step.METRICS, MetricsResult.class).map(Stored::result).orElse(null))
        .with(
            "failures",
            IntStream.rangeClosed(1, Ledger.onDemand(library.bucket()).of(job).attempts())
                .boxed()
                .flatMap(
                    failed ->
                        library.bucket().read(Mark.FAILED.key(job, failed), Note.class).stream())
                .toList())
        .with(
            "hottest",
            Activity.samples(library.bucket(), job, attempt).stream()
                .map(GpuSample::celsius)
                .filter(Objects::nonNull)
                .max(Double::compare)
                .orElse(null))
        .show("build");
  }
}
