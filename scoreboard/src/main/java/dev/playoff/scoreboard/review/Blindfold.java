package dev.playoff.scoreboard.review;

import com.google.common.collect.Lists;
import dev.playoff.core.blind.Redaction;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.scoreboard.code.Folder;
import dev.playoff.scoreboard.score.Ruling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the models' names out of all that a reviewer sees of one entry. */
public final class Blindfold {
  private final Redaction redaction;
  private final boolean photosAreSafe;

  public Blindfold(Redaction redaction, Folder files) {
    this.redaction = redaction;
    // The photos are of the game as it was written, so they may show a name that its code holds.
    photosAreSafe =
        files.files().keySet().stream()
            .filter(path -> !path.matches("(?is).*\\.(md|txt)"))
            .noneMatch(
                path ->
                    redaction.finds(path) || files.text(path).filter(redaction::finds).isPresent());
  }

  public boolean photosAreSafe() {
    return photosAreSafe;
  }

  public Folder over(Folder files) {
    return files.rewritten(redaction::apply);
  }

  public List<Photo> photos(List<Photo> photos) {
    return photos.stream()
        .filter(photo -> photosAreSafe)
        .map(
            photo ->
                new Photo(
                    photo.file(), photo.scene(), photo.role(), redaction.apply(photo.caption())))
        .toList();
  }

  public Check over(Check check) {
    Map<String, String> measured = new LinkedHashMap<>();
    check
        .measured()
        .forEach((name, value) -> measured.put(redaction.apply(name), redaction.apply(value)));
    Check.Thrown thrown = check.exception();
    return new Check(
        check.id(),
        check.verdict(),
        redaction.apply(check.reason()),
        measured,
        Lists.transform(check.steps(), redaction::apply),
        photos(check.photos()),
        check.worked(),
        check.hiddenBy(),
        thrown == null
            ? null
            : new Check.Thrown(
                redaction.apply(thrown.message()), redaction.apply(thrown.file()), thrown.line()));
  }

  public Task over(Task task) {
    return new Task(
        task.item(),
        task.open(),
        task.undecided().stream()
            .map(
                ruling ->
                    new Ruling(
                        over(ruling.check()),
                        ruling.source(),
                        null,
                        over(ruling.photoVerdict()),
                        null))
            .toList(),
        task.reviewable(),
        Lists.transform(task.reviewers(), redaction::apply));
  }

  /** The judge's own name goes too, as it may be a contestant. */
  private @Nullable PhotoVerdict over(@Nullable PhotoVerdict answer) {
    if (answer == null) {
      return null;
    }
    PhotoVerdict.SecondOpinion second = answer.secondEye();
    return new PhotoVerdict(
        answer.subject(),
        answer.verdict(),
        redaction.apply(answer.reason()),
        photosAreSafe ? answer.photos() : List.of(),
        answer.gates(),
        answer.alarm(),
        "",
        null,
        second == null
            ? null
            : new PhotoVerdict.SecondOpinion(
                redaction.apply(second.description()),
                second.verdict(),
                second.confidence(),
                redaction.apply(second.reason()),
                second.describer(),
                second.decider()));
  }
}
