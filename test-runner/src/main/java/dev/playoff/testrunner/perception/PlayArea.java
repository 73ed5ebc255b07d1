package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The part of the page in which the game is played. */
public final class PlayArea {
  private static final int SMALLEST = 200 * 200;

  private static final int MANY = 60;

  private PlayArea() {}

  /** The main canvas; for a game made of elements, the largest panel; else the window. */
  public static Box of(Frame frame) {
    return canvas(frame).or(() -> panel(frame)).map(Mark::box).orElse(frame.window());
  }

  /** The largest canvas that is drawn on. One that fills the window behind another is scenery. */
  public static Optional<Mark> canvas(Frame frame) {
    List<Mark> marks = frame.marks();
    List<Mark> drawnOn =
        IntStream.range(0, marks.size() - 1)
            .filter(index -> marks.get(index).kind() == Mark.Kind.CANVAS)
            .filter(index -> !marks.get(index + 1).is(Mark.Flag.ELEMENT))
            .mapToObj(marks::get)
            .filter(canvas -> canvas.box().area() >= SMALLEST)
            .toList();
    return drawnOn.stream()
        .max(
            Comparator.comparing(
                    (Mark canvas) ->
                        !fills(frame.window(), canvas) && canvas.box().area() > 2 * SMALLEST)
                .thenComparingInt(canvas -> canvas.box().area()));
  }

  /** The smallest panel that holds most of the small elements; with few of those, the largest. */
  private static Optional<Mark> panel(Frame frame) {
    List<Mark> pieces =
        frame.marks().stream()
            .filter(mark -> mark.graphic() && mark.box().area() < SMALLEST)
            .toList();
    List<Mark> panels =
        frame.marks().stream()
            .filter(mark -> mark.is(Mark.Flag.ELEMENT) && mark.graphic())
            .filter(
                mark ->
                    mark.box().area() >= 1.5 * SMALLEST
                        && mark.box().shortSide() >= 180
                        && !isBackdrop(mark.box(), frame.window()))
            .sorted(Comparator.comparingInt(mark -> mark.box().area()))
            .toList();
    return panels.stream()
        .filter(
            panel ->
                pieces.size() > MANY
                    && pieces.stream()
                                .filter(piece -> panel.box().holdsCentreOf(piece.box()))
                                .count()
                            * 10
                        > pieces.size() * 6L)
        .findFirst()
        .or(
            () ->
                panels.stream()
                    .reduce((smaller, larger) -> larger)
                    .filter(
                        panel ->
                            pieces.stream()
                                        .filter(piece -> panel.box().holdsCentreOf(piece.box()))
                                        .count()
                                    * 2
                                >= pieces.size()));
  }

  /** Only on an upright screen does a game take the whole width. */
  private static boolean isBackdrop(Box box, Box window) {
    return box.width() >= window.width() * 0.97
        && (window.width() > window.height() || box.height() >= window.height() * 0.97);
  }

  private static boolean fills(Box window, Mark mark) {
    return mark.box().overlap(window) > window.area() * 0.95;
  }
}
