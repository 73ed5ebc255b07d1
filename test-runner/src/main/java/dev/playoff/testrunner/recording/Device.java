package dev.playoff.testrunner.recording;

/** What a game is played on. */
public enum Device {
  /** With a keyboard and a mouse. */
  DESKTOP(Box.WINDOW),
  /**
   * Held upright. It has no keys, and a finger does what the mouse would do with its button down.
   */
  PHONE(new Box(0, 0, 390, 844));

  private final int width;
  private final int height;

  Device(Box screen) {
    width = screen.width();
    height = screen.height();
  }

  public Box screen() {
    return new Box(0, 0, width, height);
  }

  /** The words of a mouse's action, as one would say them of this device. */
  public String reword(String words) {
    return this == PHONE
        ? words.replaceAll("(^|then |; )click ", "$1tap ").replaceFirst("^move the mouse", "drag")
        : words;
  }

  /** Whether it has what the action needs. */
  public boolean allows(Action action) {
    Class<?> lacking = this == PHONE ? Input.Keyboard.class : Input.Touch.class;
    return action.steps().stream().map(Step::input).noneMatch(lacking::isInstance);
  }
}
