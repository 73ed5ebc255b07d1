package dev.playoff.testrunner.worker;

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
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Plays a game that could show a name once more without it, for its reviewers. No verdict is kept.
 */
final class RedactedCopy {
  private static final String PREFIX = "blind-";

  private final Attempt attempt;
  private final Path photos;
  private final Set<String> uploaded = new HashSet<>();

  RedactedCopy(Attempt attempt) {
    this.attempt = attempt;
    photos = attempt.folder().resolve("redacted-photos");
  }

  /**
   * @param game the unpacked entry
   * @param own its playtest
   */
  void photograph(Playtester playtester, Path game, PlaytestResult own) throws IOException {
    Campaign campaign = attempt.campaign();
    Signature signature = new Signature(campaign, attempt.entry());
    Folder files = Folder.at(game, attempt.results().build(attempt.entry()).result().snapshot());
    if (own.scenes().isEmpty() || !signature.mayBeIn(files)) {
      return;
    }
    Folder redacted = files.rewritten(new Redaction(campaign.models())::apply);
    if (signature.mayBeIn(redacted)) {
      return;
    }
    attempt.report("playing the redacted copy", null);
    Path copy = attempt.folder().resolve("redacted");
    try {
      redacted.writeTo(copy);
    } catch (FileAlreadyExistsException e) {
      // A file and a folder have both become the mark.
      return;
    }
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
