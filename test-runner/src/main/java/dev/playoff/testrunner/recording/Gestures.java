package dev.playoff.testrunner.recording;

import dev.playoff.testrunner.recording.Input.Touch;
import dev.playoff.testrunner.recording.Input.Touch.Phase;

/** What fingers do on a phone. Places are on the page, like those of marks. */
public final class Gestures {
  private static final int TAP_TICKS = 6;
  private static final int SWIPE_TICKS = 8;
  private static final int TICKS_A_MOVE = 2;

  private Gestures() {}

  /** The browser makes a click from it, unless the page prevents that. It lasts as a click does. */
  public static Action tap(Box box, String what) {
    return rest(box, TAP_TICKS, "tap " + what).then(Action.waiting(TAP_TICKS));
  }

  /** From half a second on, it is a long press, and makes no click. */
  public static Action hold(Box box, String what, int ticks) {
    return rest(box, ticks, "hold " + what + " for " + Ticks.inWords(ticks));
  }

  public static Action swipe(int x, int y, int toX, int toY) {
    return stroke(0, x, y, toX, toY, SWIPE_TICKS, "swipe " + course(x, y, toX, toY))
        .then(lift(0, toX, toY));
  }

  /** The finger travels for the first half of the time, and rests for the second. */
  public static Action drag(int x, int y, int toX, int toY, int ticks) {
    return stroke(0, x, y, toX, toY, ticks / 2, "drag " + course(x, y, toX, toY))
        .with(Action.waiting(ticks))
        .then(lift(0, toX, toY));
  }

  /** Two fingers that part, one above the other, as they do to zoom in. */
  public static Action spread(int x, int y, int reach) {
    int near = reach / 3;
    return stroke(
            0, x, y - near, x, y - reach, SWIPE_TICKS, "spread two fingers at " + x + ", " + y)
        .with(stroke(1, x, y + near, x, y + reach, SWIPE_TICKS, ""))
        .then(lift(1, x, y + reach))
        .then(lift(0, x, y - reach));
  }

  private static Action rest(Box box, int ticks, String words) {
    int x = box.across(0.5);
    int y = box.down(0.5);
    return Action.of(new Touch(0, Phase.DOWN, x, y), words)
        .then(Action.waiting(ticks))
        .then(lift(0, x, y));
  }

  private static Action stroke(
      int finger, int x, int y, int toX, int toY, int ticks, String words) {
    int moves = Math.max(1, Math.min(4, ticks / TICKS_A_MOVE));
    Action stroke = Action.of(new Touch(finger, Phase.DOWN, x, y), words);
    for (int move = 1; move <= moves; move++) {
      Touch touch =
          new Touch(finger, Phase.MOVE, x + (toX - x) * move / moves, y + (toY - y) * move / moves);
      stroke = stroke.with(Action.waiting(ticks * move / moves)).then(Action.of(touch, ""));
    }
    return stroke;
  }

  private static Action lift(int finger, int x, int y) {
    return Action.of(new Touch(finger, Phase.UP, x, y), "");
  }

  private static String course(int x, int y, int toX, int toY) {
    return "from " + x + ", " + y + " to " + toX + ", " + toY;
  }
}
