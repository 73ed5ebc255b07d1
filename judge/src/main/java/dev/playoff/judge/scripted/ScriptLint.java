package dev.playoff.judge.scripted;

import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.script.ScriptedStep;
import dev.playoff.core.script.Target;
import dev.playoff.judge.subject.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the criteria that no photo of a check's steps could settle. */
public final class ScriptLint {
  private static final Pattern TYPING = Pattern.compile("typ(e|ing)|enter|writ|fill|입력");
  private static final Pattern DRAGGING = Pattern.compile("drag|swip|slid|드래그|스와이프|끌");

  private ScriptLint() {}

  /** A sentence for each criterion that asks for an action, where the steps only reach a screen. */
  public static List<String> problems(List<ScriptedCheck> checks) {
    return checks.stream().flatMap(check -> problem(check).stream()).toList();
  }

  private static Optional<String> problem(ScriptedCheck check) {
    String criterion = check.photo();
    if (criterion == null || !Wording.asksForInput(criterion)) {
      return Optional.empty();
    }
    List<ScriptedStep> inputs = check.steps().stream().filter(ScriptedStep::givesInput).toList();
    String words = criterion.toLowerCase(Locale.ROOT);
    if (inputs.stream().anyMatch(step -> isNamedIn(words, step))) {
      return Optional.empty();
    }
    return Optional.of(
        check.checkId()
            + (inputs.isEmpty()
                ? " asks for an action, but its steps only open the page. Add the step."
                : " asks for an action, but its steps only reach the screen: it names none of"
                    + " them. Add the step, or name the one that is meant."));
  }

  private static boolean isNamedIn(String criterion, ScriptedStep step) {
    if ((step.type() != null && TYPING.matcher(criterion).find())
        || (step.drag() != null && DRAGGING.matcher(criterion).find())) {
      return true;
    }
    // A place has no name that a criterion could use.
    return step.target().flatMap(Target::place).isPresent()
        || Stream.concat(step.target().stream(), Stream.ofNullable(step.press()))
            .flatMap(
                name ->
                    Stream.of(
                        name.toLowerCase(Locale.ROOT).replace("arrow", "").strip().split("\\s+")))
            .anyMatch(word -> stemOf(word).matcher(criterion).find());
  }

  /** "Delete" is in "deleting"; the key "a" is not in "after". */
  private static Pattern stemOf(String word) {
    return Pattern.compile(
        word.matches("[a-z0-9]{1,2}")
            ? "(?<![a-z0-9])" + word + "(?![a-z0-9])"
            : Pattern.quote(word.replaceFirst("(?<=...)(e|s|es)$", "")));
  }
}
