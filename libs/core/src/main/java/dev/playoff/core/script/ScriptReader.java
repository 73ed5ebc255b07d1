package dev.playoff.core.script;

import dev.playoff.core.document.Word;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.document.YamlPlace;
import dev.playoff.core.fault.Suggestion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins files of scripted checks, and refuses with its line whatever could not be played. */
public final class ScriptReader {
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");
  private static final int MOST_CHECKS = 100;
  private static final int MOST_STEPS = 200;
  private static final int MOST_SHOTS = 6;
  private static final int LONGEST_TEXT = 500;
  private static final Duration LONGEST_WAITING = Duration.ofMinutes(10);

  private static final Pattern LOST_OR_CURLY = Pattern.compile("|[“„‘].*[”“’]");

  record Script(List<ScriptedCheck> checks) {}

  private final List<ScriptedCheck> checks = new ArrayList<>();

  public ScriptReader add(YamlFile file) {
    List<ScriptedCheck> written = file.read(Script.class).checks();
    YamlPlace place = new YamlPlace(file, "/checks");
    place.require(!written.isEmpty(), "'checks' needs at least one check.");
    for (int index = 0; index < written.size(); index++) {
      addCheck(written.get(index), place.at(Integer.toString(index)));
    }
    return this;
  }

  public List<ScriptedCheck> checks() {
    return List.copyOf(checks);
  }

  private void addCheck(ScriptedCheck check, YamlPlace place) {
    place.require(checks.size() < MOST_CHECKS, "there can be at most " + MOST_CHECKS + " checks.");
    requireId(check.id(), place.at("id"));
    List<String> earlier = checks.stream().map(ScriptedCheck::id).toList();
    place
        .at("id")
        .require(
            earlier.stream().noneMatch(check.id()::equalsIgnoreCase),
            "there is already a check '" + check.id() + "'.");
    for (String needed : check.needs()) {
      if (!earlier.contains(needed)) {
        throw place
            .at("needs")
            .error(
                "no check '%s' comes before this one. %s"
                    .formatted(needed, earlier.isEmpty() ? "" : Suggestion.among(needed, earlier))
                    .strip());
      }
    }
    List.of("shows", "hides", "photo").forEach(key -> requireMeant(place.at(key)));
    place.require(
        !check.shows().isEmpty() || !check.hides().isEmpty() || check.photo() != null,
        "check '" + check.id() + "' expects nothing. Give it 'shows', 'hides' or 'photo'.");
    requireTexts(check.shows(), place.at("shows"));
    requireTexts(check.hides(), place.at("hides"));
    requireText(check.photo(), place.at("photo"));
    requireSteps(check, place.at("steps"));
    checks.add(check);
  }

  private static void requireSteps(ScriptedCheck check, YamlPlace place) {
    long count = 0;
    Duration waiting = Duration.ZERO;
    for (int index = 0; index < check.steps().size(); index++) {
      ScriptedStep step = check.steps().get(index);
      YamlPlace here = place.at(Integer.toString(index));
      requireStep(step, check.onPhone(), here);
      count += step.repeats();
      here.require(count <= MOST_STEPS, "a check can take at most " + MOST_STEPS + " steps.");
      for (Duration time : Stream.of(step.pause(), step.hold()).filter(Objects::nonNull).toList()) {
        waiting = waiting.plus(time.multipliedBy(step.repeats()));
      }
      here.require(
          waiting.compareTo(LONGEST_WAITING) <= 0,
          "a check can wait for at most " + LONGEST_WAITING.toMinutes() + " minutes in all.");
    }
    place.require(
        check.steps().stream().filter(step -> step.shot() != null).count() <= MOST_SHOTS,
        "a check can take at most " + MOST_SHOTS + " shots.");
  }

  private static void requireStep(ScriptedStep step, boolean phone, YamlPlace place) {
    long kinds =
        Stream.of(
                step.press(),
                step.click(),
                step.tap(),
                step.drag(),
                step.type(),
                step.pause(),
                step.shot())
            .filter(Objects::nonNull)
            .count();
    place.require(
        kinds > 0,
        "a step needs one of press, click, tap, drag, type, wait and shot, with a value.");
    place.require(kinds == 1, "a step does one thing. Begin each with a '-' of its own.");
    place.require((step.drag() == null) == (step.to() == null), "'drag' and 'to' go together.");
    place.require(step.hold() == null || step.press() != null, "'hold' goes with 'press'.");
    place.require(
        step.times() == null
            || (step.times() > 0
                && Stream.of(step.press(), step.click(), step.tap()).anyMatch(Objects::nonNull)),
        "'times' is at least 1, and goes with 'press', 'click' or 'tap'.");
    place.require(
        phone ? step.press() == null && step.click() == null : step.tap() == null,
        phone
            ? "this check is on a phone, which has no keys and no mouse. Use 'tap' and 'type'."
            : "this check is on a desktop, which has no touch. Use 'click'.");
    String key = step.press();
    if (key != null && !NamedKey.isCharacter(key) && NamedKey.named(key).isEmpty()) {
      List<String> known = Stream.of(NamedKey.values()).map(Word::word).toList();
      throw place.error("'" + key + "' is not one key. " + Suggestion.among(key, known));
    }
    if (step.shot() != null) {
      requireId(step.shot(), place);
    }
    place.require(
        step.type() == null || (!step.type().isEmpty() && step.type().length() <= LONGEST_TEXT),
        "'type' takes 1 to " + LONGEST_TEXT + " characters.");
    for (String target :
        Stream.concat(step.target().stream(), Stream.ofNullable(step.to())).toList()) {
      requireText(target, place);
      place.require(
          Target.place(target).filter(spot -> spot.across() > 1 || spot.down() > 1).isEmpty(),
          "'" + target + "' is outside the window, which ends at 100%.");
    }
  }

  private static void requireTexts(List<String> texts, YamlPlace place) {
    place.require(texts.size() <= MOST_STEPS, "there can be at most " + MOST_STEPS + " texts.");
    for (int index = 0; index < texts.size(); index++) {
      requireText(texts.get(index), place);
      requireMeant(place.at(Integer.toString(index)));
    }
  }

  /** An expectation that YAML took for a comment, or that keeps its quotes, would always hold. */
  private static void requireMeant(YamlPlace place) {
    place.requireQuotesAround(
        LOST_OR_CURLY,
        "the text is missing, begins with '#' or has curly quotes. Put it in straight quotes.");
  }

  private static void requireText(@Nullable String text, YamlPlace place) {
    place.require(
        text == null || (!text.isBlank() && text.length() <= LONGEST_TEXT),
        "a text has 1 to " + LONGEST_TEXT + " characters.");
  }

  private static void requireId(String id, YamlPlace place) {
    place.require(
        ID.matcher(id).matches(),
        "'" + id + "' cannot be a name. Use Latin letters, digits and hyphens.");
  }
}
