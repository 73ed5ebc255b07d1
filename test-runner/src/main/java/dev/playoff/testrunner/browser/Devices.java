package dev.playoff.testrunner.browser;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The keyboard and the mouse. Their events are trusted, as a person's are. */
final class Devices {
  private static final Input.MouseMove CORNER = new Input.MouseMove(0, 0);

  private final Chromium chromium;
  private final Set<Key> held = new HashSet<>();
  private Input.MouseMove mouse = CORNER;
  private boolean pressed;

  Devices(Chromium chromium) {
    this.chromium = chromium;
  }

  void send(Input input) {
    if (input instanceof Input.Keyboard keyboard) {
      sendKey(keyboard.key(), keyboard.down());
    } else if (input instanceof Input.MouseMove move) {
      mouse = move;
      sendMouse("mouseMoved", pressed ? "left" : "none");
    } else if (input instanceof Input.MouseButton button) {
      pressed = button.down();
      sendMouse(pressed ? "mousePressed" : "mouseReleased", "left");
    } else if (input instanceof Input.Text text) {
      chromium.send("Input.insertText", Map.of("text", text.text()));
    }
  }

  /** Lets go of everything, so that no scenario inherits a hover or a drag. */
  void reset() {
    held.clear();
    if (pressed) {
      send(new Input.MouseButton(false));
    }
    if (!mouse.equals(CORNER)) {
      send(CORNER);
    }
  }

  private void sendKey(Key key, boolean down) {
    boolean repeat = down ? !held.add(key) : !held.remove(key);
    String typed = key.equals(Key.ENTER) ? "\r" : key.value().length() == 1 ? key.value() : "";
    chromium.send(
        "Input.dispatchKeyEvent",
        Map.of(
            "type",
            down ? "keyDown" : "keyUp",
            "code",
            key.code(),
            "key",
            key.value(),
            "windowsVirtualKeyCode",
            key.number(),
            "text",
            down ? typed : "",
            "autoRepeat",
            down && repeat));
  }

  private void sendMouse(String type, String button) {
    int y = mouse.y();
    if (y >= Box.WINDOW.height()) {
      String scroll = "scrollTo({top: %d, behavior: 'instant'}), Math.round(scrollY)".formatted(y);
      y -=
          chromium
              .send("Runtime.evaluate", Map.of("expression", scroll))
              .getAsJsonObject("result")
              .get("value")
              .getAsInt();
    }
    chromium.send(
        "Input.dispatchMouseEvent",
        Map.of(
            "type",
            type,
            "x",
            mouse.x(),
            "y",
            y,
            "button",
            button,
            "buttons",
            pressed ? 1 : 0,
            "clickCount",
            type.equals("mouseMoved") ? 0 : 1));
  }
}
