package dev.playoff.judge.worker;

import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.blind.Redaction;
import dev.playoff.core.contest.Round;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.worker.Attempt;
import dev.playoff.judge.photos.Label;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.scripted.ScriptedJudge;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.judge.subject.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The second step, in a contest: what a playtest left open and has a photo of. */
final class PlaytestPhotos {
  private static final int MOST_FOR_AN_ITEM = 6;
  private static final int LONGEST_STEPS = 400;

  private final Attempt attempt;
  private final Stored<PlaytestResult> playtest;
  private final Map<String, Picture> pictures = new HashMap<>();
  private final Map<Picture, Label> labels = new HashMap<>();

  PlaytestPhotos(Attempt attempt, Stored<PlaytestResult> playtest) {
    this.attempt = attempt;
    this.playtest = playtest;
  }

  /** Blocked checks that a picture can settle, then the rubric's photo items. */
  List<Subject> targets(Round round) {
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
            checks, round.rubric().items().stream().flatMap(item -> subject(item).stream()))
        .toList();
  }

  List<Shot> scenes() {
    return playtest.result().scenes().stream().map(this::shot).toList();
  }

  /** The scenes of the redacted copy. */
  List<Shot> blindScenes() {
    return BlindPhotos.of(attempt.bucket(), playtest).scenes().stream().map(this::shot).toList();
  }

  /** The labels of the photos that have been handed out. */
  Map<Picture, Label> labels() {
    return labels;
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
    return check.photos().stream().map(this::shot).toList();
  }

  /**
   * A bot's thousand key presses would fill the context and say nothing. A label may hold a name.
   */
  private String steps(Check check) {
    String steps =
        new Redaction(attempt.campaign().models()).apply(String.join("; ", check.steps()));
    return StringUtils.abbreviateMiddle(steps, " ... ", LONGEST_STEPS);
  }

  private Optional<Subject> subject(Item item) {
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
            .filter(photo -> item.scenes().isEmpty() || item.scenes().contains(photo.scene()))
            .map(photo -> new Shot(photo.file(), shot(photo).picture(), Photo.Role.SHOWS))
            .filter(shot -> taken.add(shot.picture()))
            .limit(MOST_FOR_AN_ITEM)
            .toList();
    return shots.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Subject(item.id(), criterion, "", "", Wording.isMotion(criterion), shots));
  }

  private Shot shot(Photo photo) {
    Picture picture = pictures.get(photo.file());
    if (picture == null) {
      Path copy = attempt.folder().resolve("photo-" + pictures.size());
      attempt.bucket().download(playtest.file(photo.file()), copy);
      try {
        picture = Picture.read(copy);
      } catch (IOException e) {
        throw new OurFailure(
            "The playtest's photo " + photo.file() + " cannot be read: " + e.getMessage(), e);
      }
      pictures.put(photo.file(), picture);
      labels.putIfAbsent(picture, new Label(photo.scene(), ""));
    }
    return new Shot(photo.file(), picture, photo.role());
  }
}
