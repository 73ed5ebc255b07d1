package dev.playoff.judge.sheet;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells whether a test's taps have been moved since its photos were taken. */
final class Taps {
  private static final double FARTHEST = 59;
  private static final Pattern POINT =
      Pattern.compile(
          "(?i)(?<!\\d)(-?\\d+(?:\\.\\d+)?)(?:px)?[\\s,;x×/]+(?:\"?y\"?\\s*[=:]\\s*)?(-?\\d+(?:\\.\\d+)?)");

  private record Point(double x, double y) {}

  private Taps() {}

  static Optional<String> warning(String then, String now) {
    if (then.isEmpty() || now.isEmpty() || then.equals(now)) {
      return Optional.empty();
    }
    List<Point> before = points(then);
    List<Point> after = points(now);
    if (before.isEmpty() || before.size() != after.size()) {
      return Optional.of(
          "Its taps have changed since the run, and cannot be compared as x,y pairs.");
    }
    double moved =
        IntStream.range(0, before.size())
            .mapToDouble(
                index ->
                    Math.hypot(
                        before.get(index).x() - after.get(index).x(),
                        before.get(index).y() - after.get(index).y()))
            .max()
            .orElseThrow();
    return moved > FARTHEST
        ? Optional.of(
            "A tap was moved by "
                + (long) Math.ceil(moved)
                + " px after the run, so the photo may show another result.")
        : Optional.empty();
  }

  private static List<Point> points(String cell) {
    return POINT
        .matcher(cell)
        .results()
        .map(
            found ->
                new Point(Double.parseDouble(found.group(1)), Double.parseDouble(found.group(2))))
        .toList();
  }
}
