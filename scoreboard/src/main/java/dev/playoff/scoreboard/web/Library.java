package dev.playoff.scoreboard.web;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Boards;
import dev.playoff.scoreboard.code.Folders;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Response;
import dev.playoff.scoreboard.http.Signatures;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every page reads from. */
final class Library {
  private final Bucket bucket;
  private final Pulse pulse;
  private final Boards boards;
  private final @Nullable Campaign exported;
  private final Signatures signatures;
  private final Folders folders;

  /**
   * @param exported the one campaign of an export; null for the live site
   */
  Library(Bucket bucket, Pulse pulse, Boards boards, @Nullable Campaign exported) {
    this.bucket = bucket;
    this.pulse = pulse;
    this.boards = boards;
    this.exported = exported;
    signatures = new Signatures(bucket);
    folders = new Folders(bucket);
  }

  Bucket bucket() {
    return bucket;
  }

  Pulse pulse() {
    return pulse;
  }

  Signatures signatures() {
    return signatures;
  }

  boolean live() {
    return exported == null;
  }

  List<Campaign> campaigns() {
    return exported == null ? boards.campaigns() : List.of(exported);
  }

  Board board(String campaign) {
    return boards.find(campaign).orElseThrow(NotFound::new);
  }

  /** Empty before the build. */
  Folder files(Board board, EntryId entry) {
    return board
        .result(entry, Step.BUILD, BuildResult.class)
        .filter(build -> !build.result().snapshot().files().isEmpty())
        .map(folders::of)
        .orElse(Folder.EMPTY);
  }

  /** One of a playtest's pictures. No other kind of file is served from there. */
  Response photo(Stored<PlaytestResult> playtest, String file) {
    if (!file.matches("(?i)([\\w-][\\w.-]*/)*[\\w-][\\w.-]*\\.(png|jpe?g|gif|webp)")) {
      throw new NotFound();
    }
    return Response.file(file, bucket.get(playtest.file(file)).orElseThrow(NotFound::new));
  }
}
