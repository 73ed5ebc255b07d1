package dev.playoff.judge.photos;

import static java.util.Objects.requireNonNull;

import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.SideFinding;
import dev.playoff.core.result.Stamp;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Panel;
import dev.playoff.models.chat.Stamped;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Reads labelled photos, puts the answers through the gates, and has the second eye look. */
public final class PhotoJudge {
  /** One verdict for each subject, in their order. */
  public record Outcome(List<PhotoVerdict> verdicts, List<SideFinding> sideFindings) {}

  private record Heard(Batch batch, Stamped<Testimony> testimony) {}

  private final Panel panel;
  private final Consultant reader;
  private final Troubles troubles;
  private final boolean contest;
  private final Consumer<String> progress;

  /**
   * @param contest whether the photos are our own, so that a gap in them is no fault of the game
   */
  public PhotoJudge(Panel panel, Troubles troubles, boolean contest, Consumer<String> progress) {
    this.panel = panel;
    this.troubles = troubles;
    this.contest = contest;
    this.progress = progress;
    reader = panel.reader();
  }

  /**
   * @param spare photos of other checks, which these may borrow
   */
  public Outcome judge(List<Subject> subjects, List<Shot> spare, Map<Picture, Label> labels)
      throws InterruptedException {
    progress.accept("reading the photos of " + subjects.size() + " checks");
    Map<Subject, PhotoVerdict> verdicts = new ConcurrentHashMap<>();
    List<Heard> heard =
        reader.each(Batch.group(subjects, spare, labels), batch -> hear(batch, verdicts)).stream()
            .flatMap(List::stream)
            .toList();
    Map<Stamp, Optional<String>> controls = new HashMap<>();
    SideFindings side = new SideFindings(panel.settings().ignore());
    for (Heard one : heard) {
      Optional<String> failedControl =
          controls.computeIfAbsent(one.testimony().stamp(), stamp -> control(stamp, subjects));
      Gates gates = new Gates(one.batch(), one.testimony(), failedControl, contest);
      one.batch().subjects().forEach(subject -> verdicts.put(subject, gates.apply(subject)));
      if (failedControl.isEmpty()) {
        side.add(one.batch(), one.testimony().value());
      }
    }
    if (!heard.isEmpty()
        && heard.stream().allMatch(one -> one.testimony().value().opened().isEmpty())) {
      troubles.note(
          "The model opened no photo. If it cannot call tools, set 'tools: false' to attach them.");
    }
    progress.accept("having the second eye look");
    Map<Subject, PhotoVerdict> inOrder = new LinkedHashMap<>();
    subjects.forEach(subject -> inOrder.put(subject, requireNonNull(verdicts.get(subject))));
    return new Outcome(new SecondEye(panel, troubles).review(inOrder), side.all());
  }

  private List<Heard> hear(Batch batch, Map<Subject, PhotoVerdict> unanswered) {
    try {
      return List.of(new Heard(batch, Viewing.by(reader, batch)));
    } catch (ChatFailure failure) {
      if (failure.kind() == ChatFailure.Kind.TOO_LARGE && !batch.halves().equals(List.of(batch))) {
        return batch.halves().stream().flatMap(half -> hear(half, unanswered).stream()).toList();
      }
      troubles.error(failure);
      for (Subject subject : batch.subjects()) {
        unanswered.put(subject, Gates.unanswered(subject, failure, reader.endpoint().model()));
      }
      return List.of();
    }
  }

  /** Each model that answered is tested itself: a fallback cannot vouch for another. */
  private Optional<String> control(Stamp stamp, List<Subject> subjects) {
    try {
      Optional<String> failed = Controls.failedBy(reader.behind(stamp, "controls"), subjects);
      failed.ifPresent(why -> troubles.note(why + " No verdict of " + stamp.model() + " counts."));
      return failed;
    } catch (ChatFailure failure) {
      troubles.error(failure);
      return Optional.of("The model could not be tested on the controls.");
    }
  }
}
