package dev.playoff.testrunner.recording;

/**
 * An element as the page lays it out, whether or not it can be seen. A mark has only what shows.
 *
 * @param box all of it
 * @param shown what is left of it within whatever clips it
 * @param fontSize of a text, in the page's pixels
 * @param stretch of a canvas: the width of what it draws as a square, for a height of 1
 * @param coveredBy for a control or an input, the area of what takes the touches meant for it; else
 *     0
 * @param unheard of a control: whether its touches miss the listener that waits for them
 */
public record Part(
    Kind kind,
    Box box,
    Box shown,
    String text,
    double fontSize,
    double stretch,
    int coveredBy,
    boolean unheard) {
  /** What it is. */
  public enum Kind {
    CANVAS,
    /** A large painted element, which may be the play area. */
    PANEL,
    CONTROL,
    TEXT,
    /** A form's input, with each of its names on a line. */
    FIELD,
    /** What the page itself has put into a form's input. */
    VALUE
  }
}
