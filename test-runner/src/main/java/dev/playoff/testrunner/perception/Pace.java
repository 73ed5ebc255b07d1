package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** How fast things move, by their shape, in pixels a tick. */
public record Pace(Map<Integer, Double> byShape) {
  private static final double SLOWEST = 0.03;
  private static final double FASTER = 1.5;

  /**
   * It follows the centre of all marks of one look, so that a stream of shots cannot mislead.
   *
   * @param summed whether to add up the marks' ways, so that those at rest, such as a preview in
   *     the colour of the falling piece, make no difference
   */
  private static Pace in(List<Frame> frames, boolean summed) {
    Map<Mark.Look, List<Double>> speeds = new HashMap<>();
    Map<Mark.Look, List<Mark>> before = Map.of();
    int earlier = 0;
    for (Frame frame : frames) {
      Map<Mark.Look, List<Mark>> now =
          frame.marks().stream().filter(Mark::graphic).collect(Collectors.groupingBy(Mark::look));
      for (Map.Entry<Mark.Look, List<Mark>> entry : now.entrySet()) {
        List<Mark> was = before.getOrDefault(entry.getKey(), List.of());
        if (was.size() == entry.getValue().size()) {
          double across = mean(entry.getValue(), Box::centreX) - mean(was, Box::centreX);
          double down = mean(entry.getValue(), Box::centreY) - mean(was, Box::centreY);
          speeds
              .computeIfAbsent(entry.getKey(), look -> new ArrayList<>())
              .add((summed ? was.size() : 1) * Math.hypot(across, down) / (frame.tick() - earlier));
        }
      }
      before = now;
      earlier = frame.tick();
    }
    Map<Integer, Double> byShape = new HashMap<>();
    speeds.forEach(
        (look, all) -> {
          double[] moves =
              all.stream()
                  .mapToDouble(speed -> speed)
                  .filter(speed -> speed > 0)
                  .sorted()
                  .toArray();
          if (moves.length >= 2 && all.size() >= 4) {
            // Two timers may take a piece down one row in one look and two in the next.
            double usual = moves[moves.length / 2];
            double way =
                summed
                    ? Arrays.stream(moves).filter(move -> move <= 2.5 * usual).sum()
                    : usual * moves.length;
            byShape.merge(look.shape(), way / all.size(), Math::max);
          }
        });
    byShape.values().removeIf(speed -> speed < SLOWEST);
    return new Pace(byShape);
  }

  private static double mean(List<Mark> marks, ToDoubleFunction<Box> place) {
    return marks.stream().map(Mark::box).mapToDouble(place).average().orElse(0);
  }

  /**
   * How many times as fast a second game runs as the first, if it is clearly faster.
   *
   * @param steady whether things move at one speed, so that a single shape is proof
   */
  public static Optional<Double> speedUp(List<Frame> first, List<Frame> second, boolean steady) {
    List<Double> ratios = in(second, steady).against(in(first, steady));
    long faster = ratios.stream().filter(ratio -> ratio >= FASTER).count();
    boolean clear =
        loops(second) > loops(first)
            ? faster * 2 >= ratios.size()
            : faster == ratios.size() && (faster >= 3 || steady);
    return faster > 0 && clear ? Optional.of(ratios.get(ratios.size() / 2)) : Optional.empty();
  }

  private static int loops(List<Frame> frames) {
    return frames.stream().mapToInt(Frame::loops).min().orElse(0);
  }

  /** For each shape that moves in both, how many times as fast it is here; in rising order. */
  public List<Double> against(Pace other) {
    return byShape.entrySet().stream()
        .filter(entry -> other.byShape.containsKey(entry.getKey()))
        .map(entry -> entry.getValue() / other.byShape.getOrDefault(entry.getKey(), 1.0))
        .sorted()
        .toList();
  }
}
