package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.discovery.Fingers;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The on-screen controls of a game in play, known by their labels or else by their shapes. */
record Buttons(List<Frame> play) {
  static final String ARROWS = "the arrow buttons";
  private static final int LONGEST_DRAWN_LABEL = 10;
  private static final int SMALLEST_PAD = 30;
  private static final int LARGEST_PAD = 200;

  /** The buttons that say one thing and none of the others; those of the page come first. */
  Stream<Line> saying(Words wanted, Words... others) {
    return Signs.linesIn(play).stream()
        .filter(line -> line.control() || line.text().length() <= LONGEST_DRAWN_LABEL)
        .filter(line -> line.says(wanted) && Stream.of(others).noneMatch(line::says))
        .sorted(
            Comparator.comparing((Line line) -> !line.control())
                .thenComparingInt(line -> -line.box().y()));
  }

  Optional<Fingers> leftAndRight(boolean clicks) {
    return saying(Words.LEFT, Words.RIGHT, Words.ROTATE)
        .findFirst()
        .flatMap(
            left ->
                saying(Words.RIGHT, Words.LEFT, Words.ROTATE)
                    .map(Line::box)
                    .min(Comparator.comparingInt(box -> Math.abs(box.y() - left.box().y())))
                    .map(right -> new Fingers.Pads(ARROWS, left.box(), right, clicks)));
  }

  /** What has no readable label: shapes of a finger's size that stay put, low on the screen. */
  private List<Box> shapes() {
    if (play.isEmpty()) {
      return List.of();
    }
    Frame last = play.get(play.size() - 1);
    List<Box> earlier = play.get(play.size() / 3).marks().stream().map(Mark::box).toList();
    List<Box> low =
        last.marks().stream()
            .filter(mark -> mark.graphic() || mark.kind() == Mark.Kind.CONTROL)
            .map(Mark::box)
            .filter(box -> box.centreY() > last.window().down(0.55) && earlier.contains(box))
            .filter(box -> box.shortSide() * last.viewport().scale() >= SMALLEST_PAD)
            .filter(box -> box.longSide() * last.viewport().scale() <= LARGEST_PAD)
            .distinct()
            .toList();
    return low.stream()
        .filter(
            box ->
                low.stream()
                    .noneMatch(outer -> outer.area() > box.area() && outer.holdsCentreOf(box)))
        .sorted(Comparator.comparingInt(Box::x))
        .toList();
  }

  /** The leftmost shape: with its neighbour, with the last of its row, and alone as a joystick. */
  List<Fingers> unlabelled() {
    List<Box> shapes = shapes();
    if (shapes.isEmpty()) {
      return List.of();
    }
    Box first = shapes.get(0);
    List<Box> row =
        shapes.stream()
            .skip(1)
            .filter(
                box ->
                    Math.abs(box.y() - first.y()) <= 2
                        && Math.abs(box.width() - first.width()) <= 2)
            .toList();
    if (row.isEmpty()) {
      return List.of(
          new Fingers.Swipe(first.across(0.5), first.down(0.5), first.width() * 2 / 5, true));
    }
    return Stream.of(0, Math.min(1, row.size() - 1), row.size() - 1)
        .distinct()
        .<Fingers>map(index -> new Fingers.Pads("the buttons", first, row.get(index), false))
        .toList();
  }
}
