package dev.playoff.testrunner.browser;

import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Input.Touch;
import dev.playoff.testrunner.recording.Input.Touch.Phase;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The screen of either device, and a phone's fingers. The page script's half is touch.js. */
final class Touchscreen {
  private static final String PHONE_AGENT =
      "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)"
          + " Chrome/140.0.0.0 Mobile Safari/537.36";

  /** Above 1, so that a game which confuses its canvas's pixels with the page's goes wrong. */
  private static final int PHONE_DENSITY = 2;

  private final Chromium chromium;
  private final Function<String, Optional<String>> page;
  private final Map<Integer, Map<String, ?>> fingers = new HashMap<>();
  private Optional<Device> device = Optional.empty();
  private boolean scrolls;
  private long stamp = Instant.now().getEpochSecond();

  /**
   * @param page evaluates an expression in the page
   */
  Touchscreen(Chromium chromium, Function<String, Optional<String>> page) {
    this.chromium = chromium;
    this.page = page;
  }

  /** Lifts every finger, and makes the next page that of a device. */
  void reset(Device next) {
    if (!fingers.isEmpty()) {
      fingers.clear();
      dispatch("touchCancel", List.of());
    }
    if (device.equals(Optional.of(next))) {
      return;
    }
    resize(next);
    if (next == Device.PHONE) {
      emulatePhone(true);
    } else if (device.isPresent()) {
      emulatePhone(false);
      // Media queries find the mouse again only in a new renderer, which another origin gets.
      chromium.send("Page.navigate", Map.of("url", "data:text/html,"));
    }
    device = Optional.of(next);
  }

  private void resize(Device next) {
    boolean phone = next == Device.PHONE;
    int width = next.screen().width();
    int height = next.screen().height();
    chromium.send(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width", width,
            "height", height,
            "screenWidth", width,
            "screenHeight", height,
            "deviceScaleFactor", phone ? PHONE_DENSITY : 1,
            "mobile", phone));
  }

  private void emulatePhone(boolean on) {
    chromium.send("Emulation.setTouchEmulationEnabled", Map.of("enabled", on, "maxTouchPoints", 5));
    chromium.send("Emulation.setUserAgentOverride", Map.of("userAgent", on ? PHONE_AGENT : ""));
  }

  void send(Touch touch) {
    if (touch.phase() != Phase.DOWN && !fingers.containsKey(touch.finger())) {
      return;
    }
    Map<String, ?> point = onScreen(touch);
    if (touch.phase() == Phase.UP) {
      fingers.remove(touch.finger());
      dispatch("touchEnd", List.of(point));
    } else {
      fingers.put(touch.finger(), point);
      dispatch(
          touch.phase() == Phase.DOWN ? "touchStart" : "touchMove", List.copyOf(fingers.values()));
    }
    if (touch.phase() != Phase.DOWN) {
      flush();
    }
    if ((touch.phase() == Phase.UP || scrolls) && settle().equals("click owed")) {
      dispatch("touchStart", List.of(point));
      dispatch("touchEnd", List.of(point));
      flush();
      settle();
    }
  }

  private Map<String, ?> onScreen(Touch touch) {
    String place = "";
    if (touch.phase() == Phase.DOWN || scrolls) {
      place = page.apply("window.__playoff?.reach(" + touch.x() + "," + touch.y() + ")").orElse("");
      scrolls = !place.isEmpty();
    }
    String[] shifted = place.split(" ", 2);
    return Map.of(
        "id", touch.finger(),
        "x", scrolls ? Double.parseDouble(shifted[0]) : touch.x(),
        "y", scrolls ? Double.parseDouble(shifted[1]) : touch.y());
  }

  /**
   * The browser answers before the page has had all that a touch causes, such as its click. A key
   * queues up behind those, and is answered by the page; the page script hides it from the game.
   */
  private void flush() {
    chromium.send("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", "Unidentified"));
  }

  private String settle() {
    return page.apply("window.__playoff?.settle()").orElse("");
  }

  /** Events that seem a second apart start no fling or double tap, which run on the real clock. */
  private void dispatch(String type, List<Map<String, ?>> points) {
    stamp = Math.max(stamp + 1, Instant.now().getEpochSecond());
    chromium.send(
        "Input.dispatchTouchEvent",
        Map.of("type", type, "touchPoints", points, "timestamp", stamp));
  }
}
