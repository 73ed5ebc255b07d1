package dev.playoff.testrunner.recording;

import java.util.Map;

/**
 * The touches that stand for keys in one game, so that a bot which knows keys can play on a phone.
 *
 * @param gestures each of one finger. It comes down and moves with the key, and lifts with it.
 */
public record Keypad(Map<Key, Action> gestures) {
  public static final Keypad NONE = new Keypad(Map.of());
}
