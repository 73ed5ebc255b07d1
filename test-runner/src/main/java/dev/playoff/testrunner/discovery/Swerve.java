package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.twins.Course;
import dev.playoff.testrunner.twins.Offset;
import dev.playoff.testrunner.twins.Twins;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A run that steers one way and then the other, compared with its idle twin.
 *
 * @param player empty if nothing was displaced
 */
record Swerve(Push first, Push second, Optional<Player> player) {
  static final int HOLD = 24;
  static final int PUSH = 60;

  /**
   * @param direction of the first push: -1 for left, 1 for right
   */
  static Swerve of(Twins twins, int direction) {
    if (turns(twins, direction)) {
      return new Swerve(
          plain(Push.Outcome.TURNED, twins, twins.from()),
          plain(Push.Outcome.UNCLEAR, twins, twins.from() + PUSH),
          Optional.empty());
    }
    Swerve level = of(twins, direction, Course.in(twins, true));
    // A snake or a climber that goes sideways no longer goes up.
    return level.first.outcome() == Push.Outcome.UNCLEAR && level.player.isEmpty()
        ? of(twins, direction, Course.in(twins, false))
        : level;
  }

  private static Swerve of(Twins twins, int direction, List<Course> courses) {
    Optional<Course> scenery = scenery(courses, PlayArea.of(twins.idle().at(twins.from())));
    List<Course> others =
        scenery
            .map(world -> courses.stream().filter(course -> opposed(course, world)).toList())
            .orElse(courses);
    Optional<Course> course = Player.among(others, twins.ticks().size());
    int middle = twins.from() + PUSH;
    if (course.isEmpty() && scenery.isEmpty()) {
      return new Swerve(unmoved(twins, twins.from()), unmoved(twins, middle), Optional.empty());
    }
    // Where the view follows the player, the scenery goes the other way.
    int sense = course.isPresent() ? direction : -direction;
    Course followed = course.or(() -> scenery).orElseThrow();
    return new Swerve(
        push(twins, followed, twins.from(), sense),
        push(twins, followed, middle, -sense),
        course.map(main -> Player.of(main, courses)));
  }

  private static boolean opposed(Course course, Course other) {
    return course.atOnset().across() * other.atOnset().across() < 0;
  }

  /** One of many things, all over the play area, that are displaced together. */
  private static Optional<Course> scenery(List<Course> courses, Box area) {
    return courses.stream()
        .sorted(Comparator.comparingInt(course -> -course.across().size()))
        .filter(
            course -> {
              List<Offset> along =
                  courses.stream()
                      .filter(other -> other.onset() == course.onset())
                      .map(Course::atOnset)
                      .filter(other -> Math.abs(other.across() - course.atOnset().across()) < 2)
                      .toList();
              return along.stream().mapToInt(offset -> offset.from().size()).sum() >= 4
                  && along.stream().map(Offset::origin).reduce(Box::union).orElseThrow().width()
                      > area.width() * 0.55;
            })
        .findFirst();
  }

  private static Push push(Twins twins, Course course, int from, int direction) {
    int to = from + PUSH;
    OptionalDouble start =
        from == twins.from() ? OptionalDouble.of(0) : course.last(from - 24, from);
    // A push that ends the game has no rest after it.
    OptionalDouble rest = course.last(twins.to() < to ? from + 1 : from + HOLD + 12, to);
    Moment before = twins.active().moment(from);
    Moment after = twins.active().moment(Math.max(from, Math.min(to, twins.to())));
    if (start.isEmpty() || rest.isEmpty()) {
      return new Push(Push.Outcome.UNCLEAR, 0, before, after, null);
    }
    double distance = (rest.getAsDouble() - start.getAsDouble()) * direction;
    double peak =
        course.across().subMap(from, false, to, true).values().stream()
            .mapToDouble(across -> (across - start.getAsDouble()) * direction)
            .max()
            .orElse(0);
    Push.Outcome outcome;
    if (peak >= Course.LEAST_MOVE) {
      outcome =
          distance >= Math.max(Course.LEAST_MOVE, peak / 2)
              ? Push.Outcome.MOVED
              : Push.Outcome.SPRANG_BACK;
    } else {
      outcome = distance <= -Course.LEAST_MOVE ? Push.Outcome.OPPOSITE : Push.Outcome.NOTHING;
    }
    Offset last = course.offsets().get(to);
    return new Push(outcome, distance, before, after, last == null ? null : last.destination());
  }

  private static Push unmoved(Twins twins, int from) {
    boolean effect =
        (twins.to() < from + HOLD && (twins.ticks().isEmpty() || twins.differ()))
            || Stream.of(from + HOLD, from + PUSH)
                .flatMap(tick -> displaced(twins, tick))
                .anyMatch(mark -> !mark.speck());
    return plain(effect ? Push.Outcome.UNCLEAR : Push.Outcome.NOTHING, twins, from);
  }

  private static Stream<Mark> displaced(Twins twins, int tick) {
    return Stream.concat(
        twins.at(tick).moved(),
        twins.offsetsAt(tick).values().stream()
            .filter(offset -> Math.abs(offset.across()) >= Course.LEAST_MOVE)
            .map(offset -> offset.to().get(0))
            .filter(Mark::graphic));
  }

  private static Push plain(Push.Outcome outcome, Twins twins, int from) {
    return new Push(
        outcome, 0, twins.active().moment(from), twins.active().moment(from + PUSH), null);
  }

  /**
   * Whether the first push has turned something on the spot, for good. A ship that banks has left
   * its spot.
   */
  private static boolean turns(Twins twins, int direction) {
    int from = twins.from();
    List<Map<Mark.Look, Offset>> times =
        twins.ticks().stream().filter(tick -> tick <= from + PUSH).map(twins::offsetsAt).toList();
    return times.stream()
        .flatMap(offsets -> offsets.keySet().stream())
        .distinct()
        .filter(look -> times.get(times.size() - 1).containsKey(look))
        .map(
            look ->
                times.stream()
                    .flatMap(offsets -> Optional.ofNullable(offsets.get(look)).stream())
                    .toList())
        .filter(seen -> seen.size() >= 2 && seen.stream().allMatch(Swerve::isTurnedOnTheSpot))
        .anyMatch(
            seen ->
                Math.floorMod(turn(seen.get(0)) * direction, 360)
                    < (times.get(0).containsValue(seen.get(0)) ? 180 : 250));
  }

  private static boolean isTurnedOnTheSpot(Offset offset) {
    return offset.from().size() == 1
        && !offset.from().get(0).speck()
        && Math.abs(turn(offset)) >= 12
        && offset.origin().distance(offset.destination()) < offset.origin().longSide() * 0.45;
  }

  private static int turn(Offset offset) {
    return Math.floorMod(offset.to().get(0).angle() - offset.from().get(0).angle() + 180, 360)
        - 180;
  }
}
