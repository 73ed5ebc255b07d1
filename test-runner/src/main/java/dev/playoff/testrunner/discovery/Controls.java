package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;

/** A way to steer left and right. */
public sealed interface Controls permits Controls.Keys, Controls.Mouse, Fingers {
  Keys ARROWS = new Keys(Key.LEFT, Key.RIGHT);
  Keys LETTERS = new Keys(Key.of('A'), Key.of('D'));

  /** One push and then the opposite one; the first is to the left for -1, to the right for 1. */
  Action swerve(int direction);

  /** Two keys, which are held. */
  record Keys(Key left, Key right) implements Controls {
    public Key towards(double direction) {
      return direction < 0 ? left : right;
    }

    public String label() {
      return left.label() + " and " + right.label();
    }

    @Override
    public Action swerve(int direction) {
      return push(direction).then(push(-direction));
    }

    private Action push(int direction) {
      return Action.hold(towards(direction), Swerve.HOLD).with(Action.waiting(Swerve.PUSH));
    }
  }

  /**
   * The mouse, which starts on the player and goes to a point on each side.
   *
   * @param dragging whether its button is held
   */
  record Mouse(int x, int y, int leftX, int rightX, boolean dragging) implements Controls {
    @Override
    public Action swerve(int direction) {
      int first = direction < 0 ? leftX : rightX;
      int second = direction < 0 ? rightX : leftX;
      Action grab =
          dragging ? Action.of(new Input.MouseButton(true), "hold the mouse button") : Action.NONE;
      return Action.moveMouse(x, y).then(grab).then(glide(x, first)).then(glide(first, second));
    }

    private Action glide(int from, int to) {
      return Action.waiting(3)
          .then(Action.of(new Input.MouseMove((from + to) / 2, y), ""))
          .then(Action.waiting(3))
          .then(Action.moveMouse(to, y))
          .with(Action.waiting(Swerve.PUSH));
    }
  }
}
