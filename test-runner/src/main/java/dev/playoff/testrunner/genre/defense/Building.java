package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Ticks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Putting up defences, on the best spots first.
 *
 * @param purse the number that building lowers; empty if it is free, or the money cannot be read
 */
record Building(
    Order order,
    List<Box> spots,
    Optional<Figures.Place> purse,
    double price,
    Optional<Proof> proof)
    implements Tactic {
  private static final int MOST_MISSES = 10;
  private static final int SPARING_PAUSE = 20 * Ticks.SECOND;

  @Override
  public Hand newHand(boolean sparing) {
    return new Mason(sparing ? SPARING_PAUSE : purse.isPresent() ? 0 : Ticks.SECOND);
  }

  /** Builds on the best free spot whenever the money allows. */
  private final class Mason implements Hand {
    private final Deque<Box> free = new ArrayDeque<>(spots);
    private final int pause;
    private double needed = price;
    private int misses;
    private int next;

    Mason(int pause) {
      this.pause = pause;
    }

    @Override
    public void move(Play play, Field field, int deadline) {
      while (!free.isEmpty()
          && play.tick() >= next
          && play.tick() + Order.TICKS <= deadline
          && !(money(play.frame()) < needed)) {
        Box spot = free.pop();
        if (order.place(play, spot, (before, after) -> money(after) < money(before)).isPresent()
            || purse.isEmpty()) {
          misses = 0;
          needed = price;
          next = play.tick() + pause;
        } else if (++misses % MOST_MISSES == 0) {
          // Prices may have risen, or building may have to wait for a break.
          needed = money(play.frame()) + 1;
          next = play.tick() + misses / MOST_MISSES * 4 * Ticks.SECOND;
        }
        // A second visit may upgrade what stands there.
        free.add(spot);
      }
    }

    private double money(Frame frame) {
      return purse.map(place -> Figures.at(frame, place)).orElse(Double.NaN);
    }
  }
}
