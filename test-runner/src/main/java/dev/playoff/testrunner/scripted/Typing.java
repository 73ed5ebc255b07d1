package dev.playoff.testrunner.scripted;

import dev.playoff.core.script.NamedKey;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;

/** A script's keys and texts, as a keyboard's events. */
final class Typing {
  private Typing() {}

  /** One that the script's reader has accepted. */
  static Key key(String name) {
    return NamedKey.isCharacter(name)
        ? writing(Character.toLowerCase(name.charAt(0)))
        : key(NamedKey.named(name).orElseThrow());
  }

  /** Key by key, for a page that listens to keys; what no key writes comes from an input method. */
  static Action of(String text) {
    Action typing = Action.NONE;
    for (int symbol : text.codePoints().toArray()) {
      String words = typing.steps().isEmpty() ? "type “" + text + "”" : "";
      String written = Character.toString(symbol);
      if (symbol == '\n' || NamedKey.isCharacter(written)) {
        Key key = symbol == '\n' ? Key.ENTER : writing((char) symbol);
        typing =
            typing
                .then(Action.of(new Input.Keyboard(key, true), words))
                .then(Action.of(new Input.Keyboard(key, false), ""));
      } else {
        typing = typing.then(Action.of(new Input.Text(written), words));
      }
      typing = typing.then(Action.waiting(1));
    }
    return typing;
  }

  private static Key writing(char symbol) {
    String written = String.valueOf(symbol);
    if (symbol == ' ') {
      return Key.SPACE;
    }
    return Character.isLetterOrDigit(symbol)
        ? new Key(Key.of(symbol).code(), written, Key.of(symbol).number())
        : new Key(written, written, 0);
  }

  private static Key key(NamedKey named) {
    return switch (named) {
      case ENTER -> Key.ENTER;
      case SPACE -> Key.SPACE;
      case ESCAPE -> Key.ESCAPE;
      case SHIFT -> Key.SHIFT;
      case CONTROL -> Key.CONTROL;
      case LEFT -> Key.LEFT;
      case UP -> Key.UP;
      case RIGHT -> Key.RIGHT;
      case DOWN -> Key.DOWN;
      case TAB -> new Key("Tab", "Tab", 9);
      case BACKSPACE -> new Key("Backspace", "Backspace", 8);
      case DELETE -> new Key("Delete", "Delete", 46);
      case HOME -> new Key("Home", "Home", 36);
      case END -> new Key("End", "End", 35);
    };
  }
}
