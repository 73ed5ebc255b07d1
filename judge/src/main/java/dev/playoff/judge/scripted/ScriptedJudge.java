package dev.playoff.judge.scripted;

import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.photos.Gallery;
import dev.playoff.judge.photos.PhotoJudge;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.judge.subject.Wording;
import dev.playoff.models.chat.Cache;
import dev.playoff.models.chat.Meter;
import dev.playoff.models.chat.Panel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Has the photo judge settle the scripted checks that the playtester has left to it. */
public final class ScriptedJudge {
  private final Panel panel;
  private final Troubles troubles = new Troubles();

  public ScriptedJudge(JudgeSettings settings, Map<String, String> environment, Cache cache) {
    panel =
        new Panel(settings, environment, cache, new Meter(settings.budget(), 0, endpoint -> {}));
  }

  /** A photo from before the last input says nothing of a criterion that is about no action. */
  public static Subject subject(ScriptedCheck check, String steps, List<Shot> shots) {
    // The sentences that are added for its texts all speak of showing, whatever the check is about.
    String written = Objects.requireNonNullElseGet(check.photo(), check::criterion);
    boolean action = Wording.isAction(written, steps) || Wording.asksForInput(written);
    return new Subject(
        check.checkId(),
        check.criterion(),
        steps,
        "",
        action,
        shots.stream().filter(shot -> action || shot.role() != Photo.Role.BEFORE).toList());
  }

  /**
   * The checks of one playtest, with the judge's verdict on those that it could settle.
   *
   * @param folder where their photos are
   */
  public List<Check> settle(List<ScriptedCheck> script, List<Check> checks, Path folder)
      throws InterruptedException {
    Gallery gallery = new Gallery(folder::resolve);
    List<Subject> subjects = new ArrayList<>();
    for (Check check : checks) {
      Optional<ScriptedCheck> written = ScriptedCheck.find(script, check.id());
      if (written.isPresent() && check.verdict() == Verdict.BLOCKED && !check.photos().isEmpty()) {
        List<Shot> shots = gallery.shots(check.photos());
        subjects.add(subject(written.get(), String.join("; ", check.steps()), shots));
      }
    }
    if (subjects.isEmpty()) {
      return checks;
    }
    Map<String, PhotoVerdict> answers =
        new PhotoJudge(panel, troubles, true, doing -> {})
            .judge(subjects, List.of(), gallery.labels()).verdicts().stream()
                .collect(Collectors.toMap(PhotoVerdict::subject, answer -> answer));
    return checks.stream()
        .map(
            check ->
                answers.containsKey(check.id()) ? settled(check, answers.get(check.id())) : check)
        .toList();
  }

  /** Why some checks are still open; a rerun asks only for those. */
  public List<String> errors() {
    return troubles.errors();
  }

  private static Check settled(Check check, PhotoVerdict answer) {
    return answer.alarm()
        ? check.with(
            Verdict.BLOCKED, "The photo judge and the second eye disagree. " + answer.reason())
        : check.with(answer.verdict(), "The photo judge: " + answer.reason());
  }
}
