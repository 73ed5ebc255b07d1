package dev.playoff.judge.photos;

/**
 * What a photo is of.
 *
 * @param build the version that the screen shows; empty if it shows none
 */
public record Label(String screen, String build) {
  static final Label UNKNOWN = new Label("", "");

  /** Whether a photo with the other label may stand in for one with this. */
  boolean admits(Label other) {
    return !screen.isEmpty() && equals(other);
  }
}
