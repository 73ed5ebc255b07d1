package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Moment;
import org.jspecify.annotations.Nullable;

/**
 * What came of steering once in one direction.
 *
 * @param distance how far the player went in that direction, in pixels
 * @param arrival where the player was afterwards, if that was seen
 */
public record Push(
    Outcome outcome, double distance, Moment before, Moment after, @Nullable Box arrival) {
  /** From best to least telling. */
  public enum Outcome {
    MOVED,
    /** It turned that way on the spot. */
    TURNED,
    OPPOSITE,
    /** It went, and came back when the input ended. */
    SPRANG_BACK,
    /** The input had an effect, but no player could be made out. */
    UNCLEAR,
    NOTHING
  }

  public boolean worked() {
    return outcome == Outcome.MOVED || outcome == Outcome.TURNED;
  }

  Push orBetter(Push other) {
    return other.outcome.compareTo(outcome) < 0 ? other : this;
  }
}
