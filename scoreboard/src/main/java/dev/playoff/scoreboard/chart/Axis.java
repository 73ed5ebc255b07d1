package dev.playoff.scoreboard.chart;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/** A range of round values, laid between two coordinates. */
record Axis(double least, double most, double step, int from, int to) {
  private static final int MOST_STEPS = 5;

  /** Takes the first of the steps that covers the values in a few. */
  static Axis over(double least, double most, int from, int to, double... steps) {
    double step =
        DoubleStream.of(steps)
            .filter(size -> size * MOST_STEPS >= most - least)
            .findFirst()
            .orElse(Math.ceil((most - least) / MOST_STEPS));
    double low = Math.floor(least / step) * step;
    double high = Math.ceil(most / step) * step;
    return high > low
        ? new Axis(low, high, step, from, to)
        : new Axis(Math.max(0, low - step), Math.max(step, high), step, from, to);
  }

  int at(double value) {
    return (int) Math.round(from + (to - from) * (value - least) / (most - least));
  }

  List<Chart.Tick> ticks(DoubleFunction<String> text) {
    return DoubleStream.iterate(least, value -> value <= most, value -> value + step)
        .mapToObj(value -> new Chart.Tick(at(value), text.apply(value)))
        .toList();
  }
}
