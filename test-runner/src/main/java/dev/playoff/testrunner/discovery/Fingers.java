package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Gestures;

/** A way to steer by touch. The finger lifts after each push. */
public sealed interface Fingers extends Controls {
  /** As a player would call it, such as "a drag". */
  String label();

  /** One push from the player's first place: to the left for -1, to the right for 1. */
  Action push(int direction);

  /** A slight push to the right, whose finger lifts at once. */
  Action nudge(Box player);

  @Override
  default Action swerve(int direction) {
    return push(direction)
        .with(Action.waiting(Swerve.PUSH))
        .then(push(-direction).with(Action.waiting(Swerve.PUSH)));
  }

  /** A finger that takes the player along, and takes it up again where it was left. */
  record Drag(int x, int y, int reach) implements Fingers {
    public static Drag across(Box area) {
      return new Drag(area.across(0.5), area.down(0.75), area.width() * 22 / 100);
    }

    @Override
    public String label() {
      return "a drag";
    }

    @Override
    public Action push(int direction) {
      return Gestures.drag(x, y, x + direction * reach, y, Swerve.HOLD);
    }

    @Override
    public Action swerve(int direction) {
      int side = direction * reach;
      return push(direction)
          .with(Action.waiting(Swerve.PUSH))
          .then(
              Gestures.drag(x + side, y, x - side, y, Swerve.HOLD)
                  .with(Action.waiting(Swerve.PUSH)));
    }

    @Override
    public Action nudge(Box player) {
      int from = player.across(0.5);
      return Gestures.drag(from, y, from + reach * 3 / 4, y, Runs.LOOK - 2);
    }
  }

  /**
   * A stroke from one spot.
   *
   * @param held whether the finger rests at its end, as on a joystick
   */
  record Swipe(int x, int y, int reach, boolean held) implements Fingers {
    @Override
    public String label() {
      return held ? "a joystick" : "a swipe";
    }

    @Override
    public Action push(int direction) {
      int to = x + direction * reach;
      return held ? Gestures.drag(x, y, to, y, Swerve.HOLD) : Gestures.swipe(x, y, to, y);
    }

    @Override
    public Action nudge(Box player) {
      return Gestures.swipe(x, y, x + reach, y);
    }
  }

  /**
   * A place to press for each side.
   *
   * @param clicks whether a press is short enough to make a click, and so a mouse's move as well
   */
  record Pads(String label, Box left, Box right, boolean clicks) implements Fingers {
    private static final int LONG_PRESS = 30;
    private static final int SLIP = 9;

    @Override
    public Action push(int direction) {
      return Gestures.hold(
          direction < 0 ? left : right,
          (direction < 0 ? "the left" : "the right") + " one of " + label,
          clicks ? Swerve.HOLD / 2 : LONG_PRESS);
    }

    @Override
    public Action nudge(Box player) {
      // A finger that slips on a button makes no mouse events, which might release it. Nor does a
      // long press, but that ends at the wall.
      return clicks && right.area() > 0
          ? Gestures.swipe(
              right.across(0.5), right.down(0.5) - SLIP, right.across(0.5), right.down(0.5) + SLIP)
          : Gestures.tap(right, "the right one of " + label);
    }
  }
}
