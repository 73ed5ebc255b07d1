package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Moment;
import java.util.List;

/**
 * What inserts a coin, and the counter that it raises on the title.
 *
 * @param counts the credits before the first coin, and after each of two
 * @param before the title as it opens
 * @param after the title after the first coin
 */
public record Slot(Action coin, Figure counter, List<Integer> counts, Moment before, Moment after) {
  /** A coin and a pause, since a slot may ignore a second press that comes at once. */
  public static Action unhurried(Action coin) {
    return coin.with(Action.waiting(4 * Runs.LOOK));
  }

  /** The credits that the first coin gave. */
  public int worth() {
    return counts.get(1) - counts.get(0);
  }
}
