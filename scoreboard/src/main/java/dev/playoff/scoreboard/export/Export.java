package dev.playoff.scoreboard.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.table.TextTable;
import dev.playoff.evidence.Links;
import dev.playoff.scoreboard.board.Boards;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.Request;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.web.Site;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Writes a campaign as a static site, by following every link of the scoreboard from its top. */
public final class Export {
  private static final int MOST_LEAKS_NAMED = 20;

  /**
   * @param sealed the rounds that were left out, because their reviews are not closed
   * @param withheld the games' files that were left out, because their kind cannot be made safe
   */
  public record Written(int files, List<String> sealed, List<String> withheld) {}

  private final Bucket bucket;
  private final Pulse pulse;
  private final Campaign campaign;
  private final Leaks leaks;
  private final Set<String> found =
      new ConcurrentSkipListSet<>(
          // An entry's own file is the place to mend, so it is named before the pages that show it.
          Comparator.comparing((String leak) -> !leak.startsWith("play/"))
              .thenComparing(Comparator.naturalOrder()));
  private final Set<String> withheld = new ConcurrentSkipListSet<>();
  private final AtomicInteger files = new AtomicInteger();

  /**
   * @param environment its keys and tokens are looked for, and its home folder
   * @param allowed home paths and words that are no leak, though a rule finds them
   */
  public Export(
      Bucket bucket,
      Pulse pulse,
      Campaign campaign,
      Map<String, String> environment,
      List<String> allowed) {
    this.bucket = bucket;
    this.pulse = pulse;
    this.campaign = campaign;
    leaks = new Leaks(campaign, environment, allowed);
  }

  /** Leaves the folder as it was unless the whole export is clean. */
  public Written into(Path folder) throws IOException {
    try (Destination destination = new Destination(folder);
        Boards boards = new Boards(bucket, pulse, name -> {})) {
      View view = boards.readInFull(campaign.name()).view();
      Site site = Site.exported(bucket, pulse, boards, campaign);
      crawl(site, destination);
      Reports.of(bucket, pulse, view).forEach((path, content) -> write(destination, path, content));
      if (!found.isEmpty()) {
        throw new BadInput(stopped());
      }
      destination.publish();
      return new Written(files.get(), view.sealed().rounds(), List.copyOf(withheld));
    }
  }

  private void crawl(Site site, Destination destination) {
    Set<String> seen = ConcurrentHashMap.newKeySet();
    List<String> wave = List.of("en/index.html", "api/openapi.json", "api/campaigns.json");
    while (!wave.isEmpty()) {
      wave =
          wave.parallelStream()
              .filter(seen::add)
              .flatMap(path -> copy(site, path, destination))
              .distinct()
              .toList();
    }
  }

  /** Returns the paths that the file links to. */
  private Stream<String> copy(Site site, String path, Destination destination) {
    if (path.startsWith("play/")) {
      copyGame(site, path, destination);
      return Stream.empty();
    }
    Response response = site.answer(Request.get(path));
    if (response.status() == 404 && path.startsWith("photos/")) {
      // A judge may cite a photo that never was.
      return Stream.empty();
    }
    if (response.status() != 200) {
      throw new OurFailure(
          "The export could not make " + path + ": " + new String(response.bytes(), UTF_8).strip());
    }
    write(destination, path, response.bytes());
    return path.endsWith(".html")
        ? links(path, Jsoup.parse(new String(response.bytes(), UTF_8)))
        : Stream.empty();
  }

  private void copyGame(Site site, String page, Destination destination) {
    site.game(page)
        .files()
        .forEach(
            (path, content) -> {
              Response response = site.answer(Request.get(path));
              if (response.status() == 200) {
                found.addAll(leaks.in(path, content.get()));
                destination.write(path, response.bytes());
                files.incrementAndGet();
              } else {
                withheld.add(path);
              }
            });
  }

  private static Stream<String> links(String path, Document page) {
    URI here = URI.create("/" + Links.to(path));
    return Stream.of("href", "src", "srcset", "data-game")
        .flatMap(attribute -> page.select("[" + attribute + "]").eachAttr(attribute).stream())
        .map(link -> link.replaceFirst("(?s)#.*", ""))
        .filter(link -> !link.isEmpty() && !link.startsWith("data:"))
        .distinct()
        .map(link -> here.resolve(link).getPath().substring(1))
        .filter(linked -> !Reports.NAMES.contains(linked));
  }

  private void write(Destination destination, String path, byte[] content) {
    // The playtester's photos are half the bytes, and hold only pixels.
    found.addAll(leaks.in(path, path.startsWith("photos/") ? new byte[0] : content));
    destination.write(path, content);
    files.incrementAndGet();
  }

  private String stopped() {
    return "Nothing was exported, because it would publish this:"
        + found.stream()
            .limit(MOST_LEAKS_NAMED)
            .map(leak -> "\n  " + TextTable.harmless(leak))
            .collect(Collectors.joining())
        + (found.size() > MOST_LEAKS_NAMED
            ? "\n  and " + (found.size() - MOST_LEAKS_NAMED) + " more."
            : "")
        + "\nIf a match is harmless, name it with --allow.";
  }
}
