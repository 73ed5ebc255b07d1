package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Input;

/**
 * All that is done from the opening of the page until play begins.
 *
 * @param action its length is a whole number of looks, so that twins are seen at the same ticks
 */
public record WayIn(Action action) {
  /** Waiting, for a game that starts by itself. */
  static WayIn waiting(int ticks) {
    return new WayIn(Action.waiting(ticks));
  }

  public WayIn then(Action next) {
    return new WayIn(action.then(next));
  }

  public int ticks() {
    return action.ticks();
  }

  public boolean needsInput() {
    return !action.steps().isEmpty();
  }

  public boolean usesMouse() {
    return action.steps().stream().anyMatch(step -> step.input() instanceof Input.MouseButton);
  }

  public String words() {
    return needsInput() ? action.words() : "wait";
  }

  /** What this adds to a shorter way. */
  public Action after(WayIn start) {
    return action.part(start.ticks(), ticks());
  }
}
