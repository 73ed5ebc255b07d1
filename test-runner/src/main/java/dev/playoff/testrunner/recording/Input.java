package dev.playoff.testrunner.recording;

/** One event of a real input device. */
public sealed interface Input {
  /** A key goes down or up. Going down again while it is held is the keyboard's repeat. */
  record Keyboard(Key key, boolean down) implements Input {}

  /** The mouse moves to a point of the page. */
  record MouseMove(int x, int y) implements Input {}

  /** The left button goes down or up, where the mouse is. */
  record MouseButton(boolean down) implements Input {}

  /** Text goes into the box that has the focus, as from an input method or a phone's keyboard. */
  record Text(String text) implements Input {}

  /** A finger, counted from 0, is at a point of the page. */
  record Touch(int finger, Phase phase, int x, int y) implements Input {
    /** What it does there. */
    public enum Phase {
      DOWN,
      MOVE,
      UP
    }
  }
}
