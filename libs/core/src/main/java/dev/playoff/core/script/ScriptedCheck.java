package dev.playoff.core.script;

import dev.playoff.core.document.Word;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A check that a contest or a user has written: steps on a fresh page, and what must come of them.
 *
 * @param id as written, without {@link #PREFIX}
 * @param device null for a phone if a step taps, and else for a desktop
 * @param needs the ids of earlier scripted checks, whose failure puts this one out of reach
 * @param shows texts that must be on the page after the steps
 * @param hides texts that must not
 * @param photo what the photo judge must see
 */
public record ScriptedCheck(
    String id,
    @Nullable Device device,
    List<String> needs,
    List<ScriptedStep> steps,
    List<String> shows,
    List<String> hides,
    @Nullable String photo) {
  public static final String PREFIX = "scripted.";

  /** Stands for any number in a text. */
  public static final String ANY_NUMBER = "<number>";

  /** Where the page is opened. */
  public enum Device implements Word {
    DESKTOP,
    PHONE
  }

  public static Optional<ScriptedCheck> find(List<ScriptedCheck> script, String checkId) {
    return script.stream().filter(check -> check.checkId().equals(checkId)).findFirst();
  }

  /** The id by which rubrics and reports know it. */
  public String checkId() {
    return PREFIX + id;
  }

  public boolean onPhone() {
    return device == null
        ? steps.stream().anyMatch(step -> step.tap() != null)
        : device == Device.PHONE;
  }

  /** All that it expects, in sentences. */
  public String criterion() {
    return Stream.concat(
            Stream.ofNullable(photo).map(String::strip),
            Stream.concat(
                shows.stream().map(text -> "The page shows “" + text + "”."),
                hides.stream().map(text -> "The page does not show “" + text + "”.")))
        .collect(Collectors.joining(" "));
  }
}
