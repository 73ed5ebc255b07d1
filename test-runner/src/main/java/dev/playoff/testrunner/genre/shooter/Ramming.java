package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.recording.Action;
import java.util.List;
import java.util.Optional;

/** One collision on purpose, and what follows it. */
final class Ramming {
  private Ramming() {}

  /**
   * Flies into something, and then keeps clear for as long as a game takes to end.
   *
   * @param missiles whether the enemies' shots will do
   * @return empty if nothing came within reach in these ticks
   */
  static Optional<Crash> once(Flight flight, int longest, boolean missiles) {
    Sky sky = flight.sky();
    int from = sky.tick();
    boolean alive = true;
    Optional<Crash> touch = Optional.empty();
    while (alive
        && flight.play().tick()
            < touch.map(first -> first.tick() + Crash.LONGEST_DEATH + 1).orElse(from + longest)) {
      Action move =
          touch.isPresent()
              ? Rammer.followThrough(sky, touch.get())
              : Rammer.move(sky, missiles).orElse(Action.NONE);
      alive = flight.make(move);
      // Read afresh, since what was touched may turn out to have been a coin.
      touch = touchesSince(sky, from).stream().findFirst();
    }
    return touch.or(() -> Crash.in(sky));
  }

  static List<Crash> touchesSince(Sky sky, int tick) {
    return Crash.touches(sky).stream().filter(touch -> touch.tick() > tick).toList();
  }

  /** Whether the counter of lives fell at this tick, and left some. */
  static boolean costALife(Sky sky, int tick) {
    double before = Counter.lives(sky.recording().at(tick - 2 * Sky.LOOK)).orElse(0);
    double after = Counter.lives(sky.recording().at(Math.min(sky.tick(), tick + 30))).orElse(0);
    return after > 0 && after < before;
  }
}
