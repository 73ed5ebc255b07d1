package dev.playoff.testrunner.twins;

import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.recording.Mark;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The sideways offset of one look from its place in the idle twin, tick by tick.
 *
 * @param across by tick; absent where the look could not be matched
 * @param offsets by tick, where it was displaced
 * @param population how many marks of this look there are in a frame
 */
public record Course(
    Mark.Look look,
    NavigableMap<Integer, Double> across,
    NavigableMap<Integer, Offset> offsets,
    long population) {
  /** The least displacement, in pixels, that counts as a move. */
  public static final int LEAST_MOVE = 4;

  /**
   * The courses of all that the input has displaced sideways.
   *
   * @param level whether to leave out what it has displaced up or down as well
   */
  public static List<Course> in(Twins twins, boolean level) {
    Map<Mark.Look, NavigableMap<Integer, Offset>> displaced = new LinkedHashMap<>();
    for (int tick : twins.ticks()) {
      twins
          .offsetsAt(tick)
          .forEach(
              (look, offset) -> {
                if ((offset.level() || !level) && !offset.from().get(0).speck()) {
                  displaced.computeIfAbsent(look, any -> new TreeMap<>()).put(tick, offset);
                }
              });
    }
    Map<Mark.Look, NavigableMap<Integer, Double>> across = new HashMap<>();
    for (int tick : twins.ticks()) {
      Change change = twins.at(tick);
      Set<Mark.Look> unmoved =
          twins.idle().at(tick).marks().stream().map(Mark::look).collect(Collectors.toSet());
      Stream.concat(change.gone().stream(), change.come().stream())
          .map(Mark::look)
          .forEach(unmoved::remove);
      displaced.forEach(
          (look, offsets) -> {
            NavigableMap<Integer, Double> known =
                across.computeIfAbsent(look, any -> new TreeMap<>());
            Offset offset = offsets.get(tick);
            if (offset != null) {
              // Where a piece overlaps its twin, fewer cells differ, and each by more.
              int cells =
                  offsets.values().stream().mapToInt(any -> any.from().size()).max().orElse(1);
              known.put(tick, offset.across() * offset.from().size() / cells);
            } else if (unmoved.contains(look)) {
              known.put(tick, 0.0);
            }
          });
    }
    return displaced.entrySet().stream()
        .map(
            entry ->
                new Course(
                    entry.getKey(),
                    Objects.requireNonNull(across.get(entry.getKey())),
                    entry.getValue(),
                    twins.idle().at(entry.getValue().firstKey()).marks().stream()
                        .map(Mark::look)
                        .filter(entry.getKey()::equals)
                        .count()))
        .filter(course -> course.reach() >= LEAST_MOVE)
        .toList();
  }

  /** Its largest displacement, either way. */
  public double reach() {
    return across.values().stream().mapToDouble(Math::abs).max().orElse(0);
  }

  /** The first tick at which it is displaced. */
  public int onset() {
    return across.entrySet().stream()
        .filter(entry -> Math.abs(entry.getValue()) >= LEAST_MOVE)
        .findFirst()
        .orElseThrow()
        .getKey();
  }

  public Offset atOnset() {
    return Objects.requireNonNull(offsets.get(onset()));
  }

  /** The heights that its marks are spread over: little for a ship, and much for its shots. */
  public double spread() {
    DoubleSummaryStatistics heights =
        offsets.values().stream()
            .flatMap(offset -> offset.from().stream())
            .mapToDouble(mark -> mark.box().centreY())
            .summaryStatistics();
    return heights.getMax() - heights.getMin();
  }

  /** The last known offset within a span of ticks. */
  public OptionalDouble last(int from, int to) {
    Map.Entry<Integer, Double> last = across.subMap(from, true, to, true).lastEntry();
    return last == null ? OptionalDouble.empty() : OptionalDouble.of(last.getValue());
  }
}
