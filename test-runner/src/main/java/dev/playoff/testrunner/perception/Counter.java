package dev.playoff.testrunner.perception;

import com.google.common.primitives.Doubles;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number on screen, such as the score.
 *
 * @param shown the number as it is written, which may be nonsense such as "NaN"
 */
public record Counter(String shown, Box box) {
  private static final String NUMBER =
      "\\d+(?:NaN|undefined|-?Infinity|null)|00+-[1-9]\\d*|"
          + "[-−]?\\d(?:\\d|[,' ](?=\\d{3}(?!\\d)))*(?:\\.\\d+)?(?:e[+-]?\\d+)?|-?Infinity|NaN|undefined|null|\\[object";
  private static final Pattern AFTER_LABEL =
      Pattern.compile("^[^\\p{L}\\d]{0,6}?(?<![^\\s:：=]-)(" + NUMBER + ")");
  private static final Pattern ALONE =
      Pattern.compile("^[^\\p{L}\\d-]{0,3}(" + NUMBER + ")\\s?(?:m|km|점|点|分)?$");
  private static final Pattern OUT_OF = Pattern.compile("\\s*/\\s*\\d+$");
  private static final Pattern HEARTS = Pattern.compile("[♥❤💖💗💚💙]");
  private static final int LONGEST_LABEL = 24;

  /** Empty for nonsense. */
  public OptionalDouble value() {
    String plain = shown.replace('−', '-').replaceAll("[,' ]", "");
    Double value = Doubles.tryParse(plain);
    return value != null && Double.isFinite(value)
        ? OptionalDouble.of(value)
        : OptionalDouble.empty();
  }

  /**
   * The number that goes with a label, in its line, beneath it or beside it. Records do not count.
   */
  public static Optional<Counter> labelled(Frame frame, Words label) {
    return allLabelled(frame, label).stream().findFirst();
  }

  /** All such numbers, such as one in the HUD and another on a banner. */
  public static List<Counter> allLabelled(Frame frame, Words label) {
    List<Counter> counters = new ArrayList<>();
    List<Line> lines = Line.in(frame);
    for (Line line : lines) {
      if (line.text().startsWith("+")) {
        // Points that float up from a kill.
        continue;
      }
      Matcher found = label.pattern().matcher(line.text());
      int from = 0;
      while (found.find()) {
        String before = line.text().substring(from, found.start());
        String after = line.text().substring(found.end());
        from = found.end();
        if (Words.RECORD.in(before.replaceAll(".*\\d", "") + found.group())) {
          continue;
        }
        Optional<Counter> counter =
            match(AFTER_LABEL, after, line)
                .or(
                    () ->
                        after.isBlank() && line.text().length() < LONGEST_LABEL
                            ? match(ALONE, before.strip(), line)
                            : Optional.empty())
                .or(() -> isBareLabel(line) ? nearest(line, lines) : Optional.empty());
        counter.ifPresent(counters::add);
      }
    }
    return counters;
  }

  /** The numbers that stand by themselves. */
  public static List<Counter> alone(Frame frame) {
    return Line.in(frame).stream()
        .flatMap(line -> match(ALONE, line.text(), line).stream())
        .toList();
  }

  /** The one that stands by itself in this place. */
  public static Optional<Counter> at(Frame frame, Box place) {
    return alone(frame).stream().filter(counter -> counter.box.gap(place) < 0).findFirst();
  }

  /** The lives that are left, as a number or as a row of hearts. */
  public static OptionalDouble lives(Frame frame) {
    Optional<Counter> number = labelled(frame, Words.LIVES);
    if (number.isPresent()) {
      return number.get().value();
    }
    return Line.in(frame).stream()
        .filter(line -> HEARTS.matcher(line.text()).find())
        .mapToDouble(
            line ->
                match(AFTER_LABEL, line.text(), line)
                    .map(counter -> counter.value().orElse(0))
                    .orElseGet(() -> (double) HEARTS.matcher(line.text()).results().count()))
        .reduce(Double::sum);
  }

  private static boolean isBareLabel(Line line) {
    return line.text().length() < LONGEST_LABEL
        && line.text().chars().noneMatch(Character::isDigit)
        && !Words.UNTIL.in(line.text());
  }

  private static Optional<Counter> nearest(Line label, List<Line> lines) {
    Box box = label.box();
    return lines.stream()
        .flatMap(line -> match(ALONE, OUT_OF.matcher(line.text()).replaceFirst(""), line).stream())
        .filter(number -> remoteness(box, number.box) < 4 * box.height())
        .min(Comparator.comparingDouble(number -> remoteness(box, number.box)));
  }

  /** A value stands beneath its label or to its right; seldom above it. */
  private static double remoteness(Box label, Box value) {
    if (label.gapDown(value) < -label.height() / 2) {
      return value.x() > label.x() ? label.gapAcross(value) / 5.0 : Double.MAX_VALUE;
    }
    if (label.gapAcross(value) > label.height()) {
      return Double.MAX_VALUE;
    }
    return label.gapDown(value) + (value.y() < label.y() ? 3 * label.height() : 0);
  }

  private static Optional<Counter> match(Pattern pattern, String text, Line line) {
    Matcher number = pattern.matcher(text);
    return number.find() ? Optional.of(new Counter(number.group(1), line.box())) : Optional.empty();
  }
}
