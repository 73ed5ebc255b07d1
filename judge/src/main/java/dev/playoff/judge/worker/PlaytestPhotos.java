package dev.playoff.judge.worker;

import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.blind.Redaction;
import dev.playoff.core.contest.Round;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.worker.Attempt;
import dev.playoff.judge.photos.Gallery;
import dev.playoff.judge.photos.Label;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.scripted.ScriptedJudge;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.judge.subject.Wording;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The second step, in a contest: what a playtest left open and has a photo of. */
final class PlaytestPhotos {
  private static final int MOST_FOR_AN_ITEM = 6;
  private static final int LONGEST_STEPS = 400;

  private final Attempt attempt;
  private final Stored<PlaytestResult> playtest;
  private final Gallery gallery = new Gallery(this::download);
  private final Redaction redaction;

  PlaytestPhotos(Attempt attempt, Stored<PlaytestResult> playtest) {
    this.attempt = attempt;
    this.playtest = playtest;
    redaction = new Redaction(attempt.campaign().models());
  }

  /** Blocked checks that a picture can settle, then the rubric's photo items. */
  List<Subject> targets(Round round, Troubles troubles) {
    Stream<Subject> checks =
        playtest.result().checks().stream()
            .filter(check -> check.verdict() == Verdict.BLOCKED && !check.photos().isEmpty())
            .flatMap(
                check ->
                    Catalogue.find(check.id())
                        .flatMap(known -> subject(check, known))
                        .or(
                            () ->
                                ScriptedCheck.find(round.checks(), check.id())
                                    .map(
                                        written ->
                                            ScriptedJudge.subject(
                                                written, steps(check), shots(check))))
                        .stream());
    return Stream.concat(
            checks,
            round.rubric().items().stream().flatMap(item -> subject(item, troubles).stream()))
        .toList();
  }

  List<Shot> scenes() {
    return gallery.shots(playtest.result().scenes());
  }

  /** The scenes of the redacted copy. */
  List<Shot> blindScenes() {
    return gallery.shots(BlindPhotos.of(attempt.bucket(), playtest).scenes());
  }

  /** The labels of the photos that have been handed out. */
  Map<Picture, Label> labels() {
    return gallery.labels();
  }

  private Optional<Subject> subject(Check check, Catalogue.Definition definition) {
    return definition.kind() == Catalogue.Kind.UNSEEN
        ? Optional.empty()
        : Optional.of(
            new Subject(
                check.id(),
                definition.criterion(),
                steps(check),
                "",
                definition.kind() == Catalogue.Kind.ACTION,
                shots(check)));
  }

  private List<Shot> shots(Check check) {
    return gallery.shots(check.photos());
  }

  /**
   * A bot's thousand key presses would fill the context and say nothing. A label may hold a name.
   */
  private String steps(Check check) {
    String steps = redaction.apply(String.join("; ", check.steps()));
    return StringUtils.abbreviateMiddle(steps, " ... ", LONGEST_STEPS);
  }

  private Optional<Subject> subject(Item item, Troubles troubles) {
    String criterion = item.photo();
    if (criterion == null) {
      return Optional.empty();
    }
    PlaytestResult result = playtest.result();
    Set<Picture> taken = new HashSet<>();
    List<Shot> shots =
        Stream.concat(
                result.scenes().stream(),
                result.checks().stream().flatMap(check -> check.photos().stream()))
            .filter(
                photo ->
                    item.scenes().isEmpty()
                        || item.scenes().stream().anyMatch(photo.scene()::equalsIgnoreCase))
            .map(photo -> new Shot(photo.file(), gallery.shot(photo).picture(), Photo.Role.SHOWS))
            .filter(shot -> taken.add(shot.picture()))
            .limit(MOST_FOR_AN_ITEM)
            .toList();
    if (shots.isEmpty()) {
      troubles.note(
          "The playtest has no photo for '"
              + item.id()
              + "'"
              + (item.scenes().isEmpty() ? "." : ", whose scenes are " + item.scenes() + "."));
      return Optional.empty();
    }
    return Optional.of(
        new Subject(item.id(), criterion, "", "", Wording.isMotion(criterion), shots));
  }

  private Path download(String name) {
    Path copy = attempt.folder().resolve("photo-" + UUID.randomUUID());
    attempt.bucket().download(playtest.file(name), copy);
    return copy;
  }
}
