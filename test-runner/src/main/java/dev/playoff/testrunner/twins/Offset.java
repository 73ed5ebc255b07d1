package dev.playoff.testrunner.twins;

import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How far the marks of one look lie from where they are in a twin's frame.
 *
 * @param from their places in the twin that got no input
 * @param level whether they lie at the same heights in both
 */
public record Offset(List<Mark> from, List<Mark> to, double across, double down, boolean level) {
  private static final int MOST_MARKS = 24;

  /** The offset of each look that has as many marks in the one frame as in the other. */
  public static Map<Mark.Look, Offset> between(Frame idle, Frame twin) {
    Change change = Change.between(idle, twin);
    Map<Mark.Look, List<Mark>> come = byLook(change.come());
    Map<Mark.Look, Offset> offsets = new LinkedHashMap<>();
    byLook(change.gone())
        .forEach(
            (look, from) -> {
              List<Mark> to = come.getOrDefault(look, List.of());
              if (to.size() == from.size() && to.size() <= MOST_MARKS) {
                offsets.put(look, of(from, to));
              }
            });
    return offsets;
  }

  private static Map<Mark.Look, List<Mark>> byLook(List<Mark> marks) {
    return marks.stream()
        .collect(Collectors.groupingBy(Mark::look, LinkedHashMap::new, Collectors.toList()));
  }

  private static Offset of(List<Mark> from, List<Mark> to) {
    double[] before = heights(from);
    double[] after = heights(to);
    double slack =
        3 + from.get(0).box().height() * (from.get(0).kind() == Mark.Kind.BLOB ? 0.5 : 0.15);
    return new Offset(
        from,
        to,
        mean(to, Box::centreX) - mean(from, Box::centreX),
        mean(to, Box::centreY) - mean(from, Box::centreY),
        IntStream.range(0, before.length)
            .allMatch(index -> Math.abs(before[index] - after[index]) <= slack));
  }

  private static double[] heights(List<Mark> marks) {
    return marks.stream().mapToDouble(mark -> mark.box().centreY()).sorted().toArray();
  }

  private static double mean(List<Mark> marks, ToDoubleFunction<Box> place) {
    return marks.stream().map(Mark::box).mapToDouble(place).average().orElse(0);
  }

  /** The box around the marks in the twin that got no input. */
  public Box origin() {
    return around(from);
  }

  public Box destination() {
    return around(to);
  }

  private static Box around(List<Mark> marks) {
    return marks.stream().map(Mark::box).reduce(Box::union).orElseThrow();
  }
}
