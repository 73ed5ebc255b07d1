package dev.playoff.testrunner.recording;

/** One event of a real input device. */
public sealed interface Input {
  /** A key goes down or up. Going down again while it is held is the keyboard's repeat. */
  record Keyboard(Key key, boolean down) implements Input {}

  /** The mouse moves to a point of the page. */
  record MouseMove(int x, int y) implements Input {}

  /** The left button goes down or up, where the mouse is. */
  record MouseButton(boolean down) implements Input {}
}
