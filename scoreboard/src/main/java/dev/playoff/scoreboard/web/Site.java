package dev.playoff.scoreboard.web;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Pulse;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.evidence.Links;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Boards;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Request;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.play.GameFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The whole scoreboard, as a function from a request to its answer. Every path names a file and
 * every link is relative, so that an export is this same site written to disk.
 */
public final class Site {
  private static final Logger LOG = LoggerFactory.getLogger(Site.class);

  private final Library library;
  private final CampaignPages campaigns;
  private final EntryPages entries;
  private final LetteredEntries lettered;
  private final ReviewerPages reviewers;
  private final Api api;

  private Site(Library library) {
    this.library = library;
    campaigns = new CampaignPages(library);
    entries = new EntryPages(library);
    lettered = new LetteredEntries(library);
    reviewers = new ReviewerPages(library, lettered);
    api = new Api(library);
  }

  public static Site live(Bucket bucket, Pulse pulse, Boards boards) {
    return new Site(new Library(bucket, pulse, boards, null));
  }

  /** One campaign, without what needs a server: live progress, reviews and adjustments. */
  public static Site exported(Bucket bucket, Pulse pulse, Boards boards, Campaign campaign) {
    return new Site(new Library(bucket, pulse, boards, campaign));
  }

  public Response answer(Request request) {
    try {
      return route(request, new Trail(request.path()));
    } catch (NotFound e) {
      return Response.text(404, "There is nothing here.");
    } catch (BadInput e) {
      return Response.text(400, String.valueOf(e.getMessage()));
    } catch (OurFailure e) {
      // The message may name an entry, and a reviewer may be asking.
      LOG.warn("Could not answer a request", e);
      return Response.text(503, "The scoreboard cannot read its bucket. Its log says why.");
    }
  }

  /** The files of the game that starts at a path, by their own paths on the site. */
  public Folder game(String page) {
    Trail trail = new Trail(page);
    trail.next();
    Folder files = gameFiles(trail);
    String folder = trail.walked();
    Map<String, Supplier<byte[]>> placed = new LinkedHashMap<>();
    files.files().forEach((path, content) -> placed.put(folder + path, content));
    return new Folder(placed);
  }

  private Response route(Request request, Trail trail) {
    String first = trail.next();
    if (first.equals("review")) {
      return reviewers.answer(request, trail);
    }
    if (first.equals(Language.EN.word()) || first.equals(Language.KO.word())) {
      return page(request, trail, Trail.language(first));
    }
    if (!request.reads()) {
      throw new NotFound();
    }
    return switch (first) {
      case "" ->
          Response.seeOther(
              home(request.header("accept-language").startsWith("ko") ? Language.KO : Language.EN));
      case "assets" -> Assets.of(trail.rest());
      case "api" -> api.answer(trail);
      case "photos" -> entries.photo(trail);
      case "play" -> GameFile.of(gameFiles(trail), trail.rest()).orElseThrow(NotFound::new);
      default -> throw new NotFound();
    };
  }

  private String home(Language language) {
    List<Campaign> all = library.campaigns();
    return Links.to(
        language.word() + (all.size() == 1 ? "/" + all.get(0).name() : "") + "/index.html");
  }

  private Response page(Request request, Trail trail, Language language) {
    Screen screen = new Screen(library, request, language);
    if (trail.atFile()) {
      return campaigns.list(screen, trail.leaf());
    }
    Board board = library.board(trail.next());
    View view = board.view();
    if (trail.atFile()) {
      return campaigns.answer(screen.of(view), board, trail.leaf());
    }
    String contest = trail.next();
    String round = trail.next();
    if (trail.atFile()) {
      View.OfRound found =
          view.rounds().stream()
              .filter(shown -> shown.path().equals(contest + "/" + round))
              .findFirst()
              .orElseThrow(NotFound::new);
      return RoundPages.answer(screen.of(view), found, trail.leaf());
    }
    return entries.answer(screen.of(view), board, trail.entry(view, contest, round), trail.leaf());
  }

  /** Walks a path up to the game's folder. */
  private Folder gameFiles(Trail trail) {
    String campaign = trail.next();
    String contest = trail.next();
    String round = trail.next();
    String name = trail.next();
    String repeat = trail.next();
    trail.signed(library.signatures());
    Board board = library.board(campaign);
    return repeat.equals(Addresses.BLIND)
        ? lettered.shown(board, LetteredEntries.entry(lettered.ready(board, contest, round), name))
        : library.files(
            board,
            new Trail(name + "/" + repeat + "/").entry(board.view(), contest, round).entry().id());
  }
}
