package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Frame;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A number of seconds that falls.
 *
 * @param values each new value, by the tick at which it was first seen
 */
public record Countdown(Figure figure, NavigableMap<Integer, Double> values) {
  private static final int HIGHEST = 99;

  /** The tallest number that falls in these frames, a step at a time. */
  public static Optional<Countdown> in(List<Frame> frames) {
    return in(frames, List.of());
  }

  /**
   * @param known figures of the play before, which may fall too as a game is wound up
   */
  public static Optional<Countdown> in(List<Frame> frames, List<Figure> known) {
    return Figure.all(frames).stream()
        .filter(
            figure ->
                known.stream()
                    .noneMatch(
                        old ->
                            old.isSame(figure)
                                && old.box().height() * 3 > figure.box().height() * 2))
        .filter(figure -> figure.value() <= HIGHEST)
        .map(figure -> follow(figure, frames))
        .filter(countdown -> countdown.from() > 0 && countdown.from() - countdown.last() >= 1)
        // A call for a coin may stand right above it, but credits do not fall again and again.
        .filter(
            countdown ->
                countdown.values.size() > 2 || !countdown.figure.isLabelled(frames, Words.CREDITS))
        .max(Comparator.comparingInt(countdown -> countdown.figure.box().height()));
  }

  /** Only its last unbroken fall counts, since a page may show an old value at first. */
  private static Countdown follow(Figure figure, List<Frame> frames) {
    NavigableMap<Integer, Double> values = new TreeMap<>();
    for (Frame frame : frames) {
      figure
          .in(frame)
          .ifPresent(
              value -> {
                double step = values.isEmpty() ? 1 : values.lastEntry().getValue() - value;
                if (step < 0 || step > 2) {
                  values.clear();
                }
                if (step != 0) {
                  values.put(frame.tick(), value);
                }
              });
    }
    return new Countdown(figure, values);
  }

  public double from() {
    return values.firstEntry().getValue();
  }

  public double last() {
    return values.lastEntry().getValue();
  }

  /** The ticks that it takes to fall by one, if that was seen in whole. */
  public Optional<Double> pace() {
    return Optional.ofNullable(values.higherEntry(values.firstKey()))
        .filter(second -> second.getValue() - last() >= 2)
        .map(second -> (values.lastKey() - second.getKey()) / (second.getValue() - last()));
  }
}
