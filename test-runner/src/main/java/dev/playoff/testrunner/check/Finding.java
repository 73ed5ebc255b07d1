package dev.playoff.testrunner.check;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.FormatMethod;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.recording.Uncaught;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A verdict with its evidence, whose photos are yet to be taken. */
public final class Finding {
  /** A moment to photograph. */
  public record Exhibit(Moment moment, String scene, Photo.Role role, String caption) {}

  private static final int MOST_STEPS = 12;

  private final Verdict verdict;
  private final String reason;
  private final Map<String, String> measured = new LinkedHashMap<>();
  private final List<Exhibit> exhibits = new ArrayList<>();
  private @Nullable Moment reproduction;
  private Check.@Nullable Part worked;
  private Check.@Nullable Thrown thrown;
  private @Nullable String hiddenBy;

  private Finding(Verdict verdict, String reason, Object... values) {
    this.verdict = verdict;
    this.reason = String.format(Locale.ROOT, reason, values);
  }

  /** Each reason is a format for the values that follow it. */
  @FormatMethod
  public static Finding pass(String reason, Object... values) {
    return new Finding(Verdict.PASS, reason, values);
  }

  @FormatMethod
  public static Finding fail(String reason, Object... values) {
    return new Finding(Verdict.FAIL, reason, values);
  }

  @FormatMethod
  public static Finding blocked(String reason, Object... values) {
    return new Finding(Verdict.BLOCKED, reason, values);
  }

  /** The game has no such feature. */
  public static Finding notOffered(String reason) {
    return new Finding(Verdict.NA, "%s", reason);
  }

  /** An earlier failure puts it out of reach. */
  public static Finding hiddenBy(String failed) {
    Finding finding = new Finding(Verdict.NA, "Out of reach, because %s failed.", failed);
    finding.hiddenBy = failed;
    return finding;
  }

  public Finding measured(String name, Object value) {
    measured.put(
        name,
        value instanceof Double number
            ? new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(number)
            : value.toString());
    return this;
  }

  public Finding worked(int count, int of) {
    worked = new Check.Part(count, of);
    return this;
  }

  public Finding thrown(Check.Thrown exception) {
    thrown = exception;
    return this;
  }

  /** The steps up to this moment reproduce it. Without this, those up to the last photo do. */
  public Finding seenAt(Moment moment) {
    reproduction = moment;
    return this;
  }

  public Finding shows(Moment moment, String scene, String caption) {
    return exhibit(new Exhibit(moment, scene, Photo.Role.SHOWS, caption));
  }

  public Finding before(Moment moment, String scene, String caption) {
    return exhibit(new Exhibit(moment, scene, Photo.Role.BEFORE, caption));
  }

  public Finding after(Moment moment, String scene, String caption) {
    return exhibit(new Exhibit(moment, scene, Photo.Role.AFTER, caption));
  }

  /** Puts a prefix before the scenes of its photos. */
  public Finding withScenes(String prefix) {
    exhibits.replaceAll(
        old -> new Exhibit(old.moment(), prefix + old.scene(), old.role(), old.caption()));
    return this;
  }

  private Finding exhibit(Exhibit exhibit) {
    exhibits.add(exhibit);
    return seenAt(exhibit.moment());
  }

  public Verdict verdict() {
    return verdict;
  }

  public List<Exhibit> exhibits() {
    return List.copyOf(exhibits);
  }

  /** The check that is to blame for this one's not passing, if any is. */
  Optional<String> culprit(String id) {
    return verdict == Verdict.FAIL ? Optional.of(id) : Optional.ofNullable(hiddenBy);
  }

  /** The check, with the photos that have been taken of the exhibits. */
  public Check toCheck(String id, List<Photo> photos) {
    Check.Thrown exception = thrown;
    if (exception == null && verdict == Verdict.FAIL && reproduction != null) {
      exception =
          reproduction.recording().errors().stream().findFirst().map(Uncaught::thrown).orElse(null);
    }
    return new Check(id, verdict, reason, measured, steps(), photos, worked, hiddenBy, exception);
  }

  private List<String> steps() {
    Moment last = reproduction;
    if (last == null) {
      return List.of();
    }
    List<String> inputs =
        last.recording().steps().stream()
            .filter(step -> step.tick() <= last.tick() && !step.words().isEmpty())
            .map(step -> Ticks.inWords(step.tick()) + ": " + step.words())
            .toList();
    // A bot's hundreds of moves are all kept, but several to a line.
    int each = inputs.size() / MOST_STEPS + 1;
    return Stream.of(
            Stream.of("open the game with seed " + last.recording().seed()),
            Lists.partition(inputs, each).stream().map(line -> String.join("; ", line)),
            Stream.of(Ticks.inWords(last.tick()) + ": look"))
        .flatMap(Function.identity())
        .toList();
  }
}
