package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Ticks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Choosing a ware and clicking on a spot, or clicking on a spot and choosing there.
 *
 * @param purse the number that building lowers; empty if it is free, or the money cannot be read
 */
record Building(
    Optional<Line> ware,
    List<Box> spots,
    Optional<Figures.Place> purse,
    double price,
    Optional<Proof> proof)
    implements Tactic {
  /** The longest that the clicks on one spot take. */
  static final int ATTEMPT = 30;

  private static final int MOST_MISSES = 10;
  private static final int SPARING_PAUSE = 20 * Ticks.SECOND;

  /** Clicks until something has been paid for, and returns the frame from before that click. */
  static Optional<Frame> attempt(
      Play play, Optional<Line> ware, Box spot, BiPredicate<Frame, Frame> paid) {
    Deque<Action> clicks = new ArrayDeque<>(List.of(Panel.click(spot)));
    // A second click on a ware may put it back, so the spot is tried both before and after.
    ware.ifPresent(line -> clicks.addAll(List.of(Panel.click(line), Panel.click(spot))));
    Frame first = play.frame();
    for (int count = 0; !clicks.isEmpty(); count++) {
      Frame before = play.frame();
      Frame after = play.lookEvery(0).perform(clicks.pop()).lookAfter(3);
      if (paid.test(before, after)) {
        return Optional.of(before);
      }
      if (count == 0) {
        Panel.menuItem(first, after, spot).map(Panel::click).ifPresent(clicks::push);
      }
    }
    return Optional.empty();
  }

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
          && play.tick() + ATTEMPT <= deadline
          && !(money(play.frame()) < needed)) {
        Box spot = free.pop();
        if (attempt(play, ware, spot, (before, after) -> money(after) < money(before)).isPresent()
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
