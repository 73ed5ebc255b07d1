package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.twins.Course;
import dev.playoff.testrunner.twins.Offset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the input steers.
 *
 * @param body its most telling mark, at the first sight of it
 * @param box all of it, at the same time
 * @param looks those of all its parts
 */
public record Player(Mark body, Box box, Set<Mark.Look> looks) {
  private static final int SHIP_SPREAD = 40;
  private static final int CROWD = 30;

  /** Of all that an input has displaced, the player: not its shots, its pursuers or the scenery. */
  static Optional<Course> among(List<Course> courses, int looksTaken) {
    List<Course> seen =
        courses.stream().filter(course -> course.across().size() * 3 >= looksTaken).toList();
    // When a piece moves in a grid, the empty cells seem to go the other way.
    long rarest = seen.stream().mapToLong(Course::population).min().orElse(0);
    List<Course> steady =
        seen.stream().filter(course -> course.population() <= rarest + CROWD).toList();
    int onset = steady.stream().mapToInt(Course::onset).min().orElse(0);
    List<Course> prompt = steady.stream().filter(course -> course.onset() <= onset + 24).toList();
    double least = prompt.stream().mapToDouble(Course::spread).min().orElse(0);
    List<Course> level =
        prompt.stream().filter(course -> course.spread() <= least + SHIP_SPREAD).toList();
    double reach = level.stream().mapToDouble(Course::reach).max().orElse(0);
    return level.stream()
        .filter(course -> course.reach() >= reach * 0.6)
        .max(
            Comparator.comparingInt((Course course) -> course.across().size())
                .thenComparingDouble(course -> weight(course.atOnset().from().get(0))));
  }

  private static double weight(Mark mark) {
    return (double) mark.box().area() * mark.alpha() * mark.alpha();
  }

  static Player of(Course main, List<Course> courses) {
    Offset offset = main.atOnset();
    Mark body = offset.from().get(0);
    List<Course> parts =
        courses.stream()
            .filter(course -> course.spread() <= main.spread() + SHIP_SPREAD)
            .filter(course -> course.atOnset().origin().gap(offset.origin()) < 12)
            .toList();
    return new Player(
        body,
        parts.stream()
            .map(course -> course.atOnset().origin())
            .filter(part -> part.longSide() < 3 * offset.origin().longSide())
            .reduce(offset.origin(), Box::union),
        parts.stream().map(Course::look).collect(Collectors.toSet()));
  }

  /** Where it is in a frame, if it shows; it may have changed colour, or be blinking. */
  public Optional<Box> in(Frame frame, Box lastSeen) {
    double across = box.x() - body.box().centreX();
    double down = box.y() - body.box().centreY();
    return frame.marks().stream()
        .filter(
            mark ->
                mark.kind() == body.kind()
                    && mark.shape() == body.shape()
                    && mark.text().equals(body.text()))
        .filter(
            mark ->
                Math.abs(mark.box().longSide() - body.box().longSide())
                    <= body.box().longSide() * 0.35)
        .filter(mark -> mark.colour() == body.colour() || mark.box().gap(lastSeen) < 0)
        .map(
            mark ->
                new Box(
                    (int) (mark.box().centreX() + across),
                    (int) (mark.box().centreY() + down),
                    box.width(),
                    box.height()))
        .min(
            Comparator.comparingDouble(
                place ->
                    Math.abs(place.x() - lastSeen.x()) + 6.0 * Math.abs(place.y() - lastSeen.y())));
  }
}
