package dev.playoff.scoreboard.review;

import com.google.common.collect.Lists;
import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.blind.Redaction;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.scoreboard.score.Ruling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the models' names out of all that a reviewer sees of one entry. */
public final class Blindfold {
  private final Redaction redaction;
  private final @Nullable BlindPhotos standIns;

  /**
   * @param standIns null if the playtest's own photos can show no name
   */
  public Blindfold(Redaction redaction, @Nullable BlindPhotos standIns) {
    this.redaction = redaction;
    this.standIns = standIns;
  }

  /** Whether a reviewer may see this file of the playtest. */
  public boolean admits(String photo) {
    return standIns == null || standIns.holds(photo);
  }

  public Folder over(Folder files) {
    return files.rewritten(redaction::apply);
  }

  /** Whether two files get one name, so that the copy would not play as the game does. */
  public boolean garbles(Folder files) {
    return files.collidesUnder(redaction::apply);
  }

  public List<Photo> scenes(List<Photo> own) {
    return over(standIns == null ? own : standIns.scenes());
  }

  private List<Photo> over(List<Photo> photos) {
    return photos.stream()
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
        over(
            standIns == null
                ? check.photos()
                : standIns.checks().getOrDefault(check.id(), List.of())),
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
        answer.photos().stream().filter(this::admits).toList(),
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
