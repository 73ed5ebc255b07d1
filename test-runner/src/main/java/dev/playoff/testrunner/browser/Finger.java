package dev.playoff.testrunner.browser;

import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Input.Touch.Phase;
import dev.playoff.testrunner.recording.Step;
import java.util.Optional;

/** Does on a phone what a scenario asks of the mouse, so that one scenario serves both devices. */
final class Finger {
  private Input.MouseMove place = new Input.MouseMove(0, 0);
  private String aim = "";
  private boolean down;

  /** Empty for a key, and for a move through the air. */
  Optional<Step> instead(Step step) {
    if (step.input() instanceof Input.MouseMove move) {
      place = move;
      aim = step.words();
      return down ? touch(step, Phase.MOVE, aim) : Optional.empty();
    }
    if (step.input() instanceof Input.MouseButton button) {
      if (down == button.down()) {
        return Optional.empty();
      }
      down = button.down();
      return down
          ? touch(
              step,
              Phase.DOWN,
              aim.startsWith("click") ? aim : "touch " + place.x() + ", " + place.y())
          : touch(step, Phase.UP, "");
    }
    return step.input() instanceof Input.Keyboard ? Optional.empty() : Optional.of(step);
  }

  private Optional<Step> touch(Step step, Phase phase, String words) {
    return Optional.of(
        new Step(
            step.tick(),
            new Input.Touch(0, phase, place.x(), place.y()),
            words.replaceFirst("^click", "tap").replaceFirst("^move the mouse", "drag")));
  }
}
