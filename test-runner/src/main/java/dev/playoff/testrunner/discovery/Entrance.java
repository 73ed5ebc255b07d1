package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.browser.CannotTell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How a game is started.
 *
 * @param title the wait until the first screen is up
 * @param ways those that lead into play; a game that starts by itself has one, with no input
 * @param tried those that lead nowhere
 * @param slot what inserts a coin, if the title counts them
 * @param doubtful whether some input led to a screen that could not be told from play
 */
public record Entrance(
    WayIn title, List<WayIn> ways, List<WayIn> tried, Optional<Slot> slot, boolean doubtful) {
  /**
   * The way that other scenarios take. A click would leave the mouse on the game, and the focus on
   * a button.
   */
  public WayIn main() {
    return ways.stream()
        .min(Comparator.comparing(WayIn::usesMouse))
        .orElseThrow(() -> new CannotTell("The tester could not get the game into play."));
  }
}
