package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Where a game shows its score, so that it can be read in any frame. */
public final class Score {
  private final Function<Frame, Optional<Counter>> reader;
  private final boolean named;

  private Score(Function<Frame, Optional<Counter>> reader, boolean named) {
    this.reader = reader;
    this.named = named;
  }

  /** By its label; else by a label such as "distance"; else the largest number that stays put. */
  public static Optional<Score> find(List<Frame> play) {
    for (Words label : List.of(Words.SCORE, Words.TALLY)) {
      Score score = new Score(frame -> Counter.labelled(frame, label), label == Words.SCORE);
      if (score.isMostlyIn(play)) {
        return Optional.of(score);
      }
    }
    if (play.isEmpty()) {
      return Optional.empty();
    }
    return Counter.alone(play.get(play.size() / 2)).stream()
        .sorted(Comparator.comparingInt(counter -> -counter.box().height()))
        .limit(6)
        .map(counter -> new Score(frame -> Counter.at(frame, counter.box()), false))
        .filter(score -> score.isMostlyIn(play))
        .min(Comparator.comparing(score -> score.rise(play).isEmpty()));
  }

  private boolean isMostlyIn(List<Frame> frames) {
    return frames.stream().filter(frame -> in(frame).isPresent()).count() * 2 > frames.size();
  }

  /** Whether the screen calls it the score. */
  public boolean named() {
    return named;
  }

  public Optional<Counter> in(Frame frame) {
    return reader.apply(frame);
  }

  public OptionalDouble value(Frame frame) {
    return in(frame).map(Counter::value).orElse(OptionalDouble.empty());
  }

  /** Whether it is the text of an element, as opposed to being drawn afresh on a canvas. */
  public boolean isInTheDocument(Frame frame) {
    return in(frame).stream()
        .anyMatch(
            counter ->
                frame.marks().stream()
                    .filter(mark -> mark.kind() == Mark.Kind.TEXT && mark.is(Mark.Flag.ELEMENT))
                    .anyMatch(mark -> counter.box().holdsCentreOf(mark.box())));
  }

  public DoubleStream values(List<Frame> frames) {
    return frames.stream().map(this::value).flatMapToDouble(OptionalDouble::stream);
  }

  /** Whether it rises again and again, and not only by the points that were under way. */
  public boolean runsOn(List<Frame> frames) {
    double[] values = values(frames).toArray();
    return IntStream.range(1, values.length).filter(at -> values[at] > values[at - 1]).count() >= 5;
  }

  /** The first of these frames in which it is higher than it has been. */
  public Optional<Frame> rise(List<Frame> frames) {
    double least = Double.MAX_VALUE;
    for (Frame frame : frames) {
      double value = value(frame).orElse(least);
      if (value > least) {
        return Optional.of(frame);
      }
      least = value;
    }
    return Optional.empty();
  }
}
