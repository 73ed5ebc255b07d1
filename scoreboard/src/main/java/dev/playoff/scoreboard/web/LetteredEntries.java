package dev.playoff.scoreboard.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Maps;
import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.blind.Letters;
import dev.playoff.core.blind.Redaction;
import dev.playoff.core.blind.Signature;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Step;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.review.Blindfold;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Which entry is behind each letter, and what a reviewer may see of it. */
final class LetteredEntries {

  private record Lot(Campaign campaign, String contest, String round) {}

  private final Library library;
  private final Cache<Lot, Map<String, EntryId>> letters =
      CacheBuilder.newBuilder().maximumSize(32).build();
  private final Cache<Folder, Blindfold> blindfolds =
      CacheBuilder.newBuilder().weakKeys().expireAfterWrite(Duration.ofMinutes(1)).build();

  LetteredEntries(Library library) {
    this.library = library;
  }

  static EntryId entry(Map<String, EntryId> ready, String letter) {
    return Optional.ofNullable(ready.get(letter)).orElseThrow(NotFound::new);
  }

  /** A sealed round opens all at once, or the order in which letters appear would name them. */
  Map<String, EntryId> ready(Board board, String contest, String round) {
    View view = board.view();
    Map<String, EntryId> all =
        letters
            .asMap()
            .computeIfAbsent(
                new Lot(view.campaign(), contest, round),
                lot -> Letters.read(library.bucket(), lot.campaign()).ofRound(contest, round));
    Predicate<EntryId> ended =
        id -> board.summary(id).filter(entry -> entry.sources().ended()).isPresent();
    if (view.sealed().contains(contest, round) && !all.values().stream().allMatch(ended)) {
      return Map.of();
    }
    return Maps.filterValues(
        all, id -> ended.test(id) && board.summary(id).orElseThrow().scored() != null);
  }

  /** An entry's files, without names. */
  Folder shown(Board board, EntryId id) {
    return blindfold(board, id).over(library.files(board, id));
  }

  Blindfold blindfold(Board board, EntryId id) {
    Campaign campaign = board.view().campaign();
    return blindfolds
        .asMap()
        .computeIfAbsent(
            library.files(board, id),
            files ->
                new Blindfold(
                    new Redaction(campaign.models()),
                    new Signature(campaign, id).mayBeIn(files) ? standIns(board, id) : null));
  }

  private BlindPhotos standIns(Board board, EntryId id) {
    return board
        .result(id, Step.PLAYTEST, PlaytestResult.class)
        .map(playtest -> BlindPhotos.of(library.bucket(), playtest))
        .orElse(BlindPhotos.NONE);
  }
}
