package dev.playoff.testrunner.browser;

import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Input.Touch.Phase;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Keypad;
import dev.playoff.testrunner.recording.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Does on a phone what a scenario asks of the mouse and the keys, so that one scenario serves both
 * devices. It is one finger, since a second one would cancel the first one's click.
 */
final class Finger {
  private final Keypad keypad;
  private Input.MouseMove place = new Input.MouseMove(0, 0);
  private String aim = "";
  private @Nullable Step lift;
  private @Nullable Key heldFor;

  Finger(Keypad keypad) {
    this.keypad = keypad;
  }

  /** None for a move through the air, or for a key that no touch stands for. */
  List<Step> instead(Step step) {
    if (step.input() instanceof Input.Keyboard keyboard) {
      Action gesture = keypad.gestures().get(keyboard.key());
      if (keyboard.down() && gesture != null) {
        return begin(gesture.steps(), keyboard.key());
      }
      return keyboard.key().equals(heldFor) ? end() : List.of();
    }
    if (step.input() instanceof Input.MouseMove move) {
      place = move;
      aim = step.words();
      if (lift == null || heldFor != null) {
        return List.of();
      }
      lift = touch(Phase.UP, "");
      return List.of(touch(Phase.MOVE, aim));
    }
    if (step.input() instanceof Input.MouseButton button) {
      if (button.down()) {
        String words =
            Stream.of(aim, step.words())
                .filter(said -> said.matches("(?s)(click|drag) .*"))
                .findFirst()
                .orElse("touch " + place.x() + ", " + place.y());
        return begin(List.of(touch(Phase.DOWN, words), touch(Phase.UP, "")), null);
      }
      return heldFor == null ? end() : List.of();
    }
    return List.of(step);
  }

  private List<Step> begin(List<Step> gesture, @Nullable Key key) {
    List<Step> steps = new ArrayList<>(end());
    steps.addAll(gesture);
    lift = steps.remove(steps.size() - 1);
    heldFor = key;
    return steps;
  }

  private List<Step> end() {
    List<Step> steps = lift == null ? List.of() : List.of(lift);
    lift = null;
    heldFor = null;
    return steps;
  }

  private Step touch(Phase phase, String words) {
    return new Step(0, new Input.Touch(0, phase, place.x(), place.y()), Device.PHONE.reword(words));
  }
}
