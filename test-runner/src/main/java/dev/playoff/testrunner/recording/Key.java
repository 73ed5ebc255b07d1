package dev.playoff.testrunner.recording;

/** A key, with the three names that a keyboard event gives it. */
public record Key(String code, String value, int number) {
  public static final Key ENTER = new Key("Enter", "Enter", 13);
  public static final Key SHIFT = new Key("ShiftLeft", "Shift", 16);
  public static final Key CONTROL = new Key("ControlLeft", "Control", 17);
  public static final Key ESCAPE = new Key("Escape", "Escape", 27);
  public static final Key SPACE = new Key("Space", " ", 32);
  public static final Key LEFT = new Key("ArrowLeft", "ArrowLeft", 37);
  public static final Key UP = new Key("ArrowUp", "ArrowUp", 38);
  public static final Key RIGHT = new Key("ArrowRight", "ArrowRight", 39);
  public static final Key DOWN = new Key("ArrowDown", "ArrowDown", 40);

  /** The key of a Latin letter or a digit. */
  public static Key of(char symbol) {
    char capital = Character.toUpperCase(symbol);
    return new Key(
        (Character.isDigit(symbol) ? "Digit" : "Key") + capital,
        String.valueOf(Character.toLowerCase(symbol)),
        capital);
  }

  /** As a player calls it. */
  public String label() {
    return code.replaceAll("^(Arrow|Key|Digit)|(?<=Shift|Control)Left", "");
  }
}
