package dev.playoff.testrunner.worker;

import com.google.common.base.Throwables;
import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.blind.Redaction;
import dev.playoff.core.blind.Signature;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdicts;
import dev.playoff.core.worker.Attempt;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Plays a game that could show a name once more without it, for its reviewers. No verdict is kept.
 */
final class RedactedCopy {
  private static final Logger LOG = LoggerFactory.getLogger(RedactedCopy.class);
  private static final String PREFIX = "blind-";

  private final Attempt attempt;
  private final Path photos;
  private final Set<String> uploaded = new HashSet<>();

  RedactedCopy(Attempt attempt) {
    this.attempt = attempt;
    photos = attempt.folder().resolve("redacted-photos");
  }

  /**
   * If the copy cannot be played, its photos are withheld and the entry's own playtest stands.
   *
   * @param game the unpacked entry
   * @param own its playtest
   */
  void photograph(Playtester playtester, Path game, PlaytestResult own) throws IOException {
    try {
      play(playtester, game, own);
    } catch (IOException | RuntimeException e) {
      if (Thread.currentThread().isInterrupted()
          || Throwables.getCausalChain(e).stream()
              .anyMatch(InterruptedException.class::isInstance)) {
        throw e;
      }
      LOG.warn("The redacted copy could not be played, so reviewers get no photos", e);
    }
  }

  private void play(Playtester playtester, Path game, PlaytestResult own) throws IOException {
    Campaign campaign = attempt.campaign();
    Signature signature = new Signature(campaign, attempt.entry());
    Folder files = Folder.at(game, attempt.results().build(attempt.entry()).result().snapshot());
    if (own.scenes().isEmpty() || !signature.mayBeIn(files)) {
      return;
    }
    Redaction redaction = new Redaction(campaign.models());
    Folder redacted = files.rewritten(redaction::apply);
    if (files.collidesUnder(redaction::apply) || signature.mayBeIn(redacted)) {
      return;
    }
    attempt.report("playing the redacted copy", null);
    Path copy = attempt.folder().resolve("redacted");
    redacted.writeTo(copy);
    PlaytestResult played =
        playtester.play(
            copy, own.genre(), campaign.round(attempt.entry()), Files.createDirectories(photos));
    // Two names that became one word can break the copy, which is no fault of the game.
    if (!new Verdicts(played.checks()).dead() || new Verdicts(own.checks()).dead()) {
      attempt
          .bucket()
          .write(
              attempt.file(BlindPhotos.FILE),
              new BlindPhotos(
                  upload(played.scenes()),
                  played.checks().stream()
                      .collect(Collectors.toMap(Check::id, check -> upload(check.photos())))));
    }
  }

  private List<Photo> upload(List<Photo> taken) {
    taken.stream()
        .map(Photo::file)
        .filter(uploaded::add)
        .forEach(
            file -> attempt.bucket().upload(attempt.file(PREFIX + file), photos.resolve(file)));
    return taken.stream()
        .map(
            photo -> new Photo(PREFIX + photo.file(), photo.scene(), photo.role(), photo.caption()))
        .toList();
  }
}
