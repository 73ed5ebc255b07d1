package dev.playoff.testrunner.twins;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How far the marks of one look lie from where they are in a twin's frame.
 *
 * @param from their places in the twin that got no input
 * @param level whether they lie at the same heights in both
 */
public record Offset(List<Mark> from, List<Mark> to, double across, double down, boolean level) {
  private static final int MOST_MARKS = 24;
  private static final int ANY_PICTURE = -1;

  /** The offset of each look that has as many marks in the one frame as in the other. */
  public static Map<Mark.Look, Offset> between(Frame idle, Frame twin) {
    Change change = Change.between(idle, twin);
    Map<Mark.Look, Offset> offsets = match(change.gone(), change.come(), Mark::look);
    Multiset<Mark.Look> population = HashMultiset.create(Lists.transform(idle.marks(), Mark::look));
    // A sprite may change its picture as it goes; on a board of tiles, it swaps with the ground.
    Predicate<Mark> sprite =
        mark ->
            mark.kind() == Mark.Kind.IMAGE
                && !offsets.containsKey(mark.look())
                && population.count(mark.look()) <= MOST_MARKS;
    match(
            change.gone().stream().filter(sprite).toList(),
            change.come().stream().filter(sprite).toList(),
            mark -> new Mark.Look(mark.kind(), mark.shape(), ANY_PICTURE, false))
        .forEach(offsets::putIfAbsent);
    return offsets;
  }

  private static Map<Mark.Look, Offset> match(
      List<Mark> gone, List<Mark> come, Function<Mark, Mark.Look> look) {
    ListMultimap<Mark.Look, Mark> after = Multimaps.index(come, look::apply);
    Map<Mark.Look, Offset> offsets = new LinkedHashMap<>();
    Multimaps.asMap(Multimaps.index(gone, look::apply))
        .forEach(
            (key, from) -> {
              List<Mark> to = after.get(key);
              if (to.size() == from.size() && to.size() <= MOST_MARKS) {
                offsets.put(key, of(from, to));
              }
            });
    return offsets;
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
