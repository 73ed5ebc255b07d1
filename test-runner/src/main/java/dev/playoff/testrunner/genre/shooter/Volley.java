package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A shot, seen in three looks on its way up from the ship.
 *
 * @param speed in pixels a tick
 */
record Volley(List<Mark> marks, double speed) {
  private static final int MUZZLE = 45;
  private static final double SLOWEST = 2;
  private static final double FASTEST = 40;

  /** The shots that are just above the ship in the first of three frames. */
  static List<Volley> in(List<Frame> frames, Box ship, Predicate<Mark> wanted) {
    int ticks = frames.get(1).tick() - frames.get(0).tick();
    int reach = MUZZLE + 16 * ticks;
    Box muzzle = new Box(ship.x() - 12, ship.y() - reach, ship.width() + 24, reach);
    List<Volley> volleys = new ArrayList<>();
    for (Mark first : frames.get(0).marks()) {
      if (muzzle.holdsCentreOf(first.box()) && couldBeShot(first) && wanted.test(first)) {
        follow(first, frames, ticks).ifPresent(volleys::add);
      }
    }
    return volleys;
  }

  boolean isStraight() {
    return Math.abs(drift(marks.get(0), marks.get(2)))
        <= 2 + rise(marks.get(0), marks.get(2)) * 0.15;
  }

  private static boolean couldBeShot(Mark mark) {
    Box box = mark.box();
    return mark.graphic()
        && !mark.paintedOver()
        && box.longSide() >= 3
        && box.longSide() <= 90
        && box.shortSide() <= 48;
  }

  private static Optional<Volley> follow(Mark first, List<Frame> frames, int ticks) {
    Optional<Mark> second = above(first, frames.get(1));
    Optional<Mark> third = second.flatMap(mark -> above(mark, frames.get(2)));
    if (second.isEmpty() || third.isEmpty()) {
      return Optional.empty();
    }
    double one = rise(first, second.get());
    double two = rise(second.get(), third.get());
    double speed = (one + two) / (2 * ticks);
    double bend = drift(first, second.get()) / one - drift(second.get(), third.get()) / two;
    // Sparks fade; shots do not.
    boolean steady =
        Math.max(one, two) <= Math.min(one, two) * 1.6
            && Math.abs(bend) < 0.2
            && third.get().alpha() >= first.alpha() - 3;
    return steady && speed >= SLOWEST && speed <= FASTEST
        ? Optional.of(new Volley(List.of(first, second.get(), third.get()), speed))
        : Optional.empty();
  }

  /** The nearest mark like it that is not below it. One that has stayed in place is no shot. */
  private static Optional<Mark> above(Mark shot, Frame next) {
    return next.marks().stream()
        .filter(mark -> Breed.alike(mark, shot))
        .filter(mark -> rise(shot, mark) > -2)
        .filter(mark -> Math.abs(drift(shot, mark)) <= 3 + rise(shot, mark) * 0.4)
        .min(Comparator.comparingDouble(mark -> rise(shot, mark) + 3 * Math.abs(drift(shot, mark))))
        .filter(mark -> rise(shot, mark) > 2);
  }

  static double rise(Mark from, Mark to) {
    return from.box().centreY() - to.box().centreY();
  }

  static double drift(Mark from, Mark to) {
    return to.box().centreX() - from.box().centreX();
  }
}
