package dev.playoff.testrunner.recording;

/**
 * One thing drawn, on a canvas or by the document.
 *
 * @param shape the same for marks that are drawn the same way, wherever they are
 * @param colour RGB; for an image, which part of it is shown
 * @param alpha its opacity, in percent
 * @param cover how much of it later layers hide, in percent
 * @param angle in degrees, clockwise; comparable only between marks of one shape
 * @param text the words of a text or a control, or the symbol that serves as a sprite
 */
public record Mark(
    Kind kind,
    Box box,
    int shape,
    int colour,
    int alpha,
    int cover,
    int angle,
    int flags,
    String text) {

  /** The page script cuts a text to this many characters. */
  public static final int LONGEST_TEXT = 300;

  /** In the order of the page script's numbers. */
  public enum Kind {
    RECTANGLE,
    SHAPE,
    IMAGE,
    TEXT,
    /** The place of a canvas element, whose marks follow. */
    CANVAS,
    /** The place of something to click, whose marks follow. */
    CONTROL,
    /** A frame or a video, which cannot be seen into. */
    FOREIGN,
    /** A patch of one colour, where only pixels can be read. */
    BLOB,
    /** A box to type in. */
    FIELD
  }

  /** With the page script's bits. */
  public enum Flag {
    OUTLINE(1),
    /** An endless CSS animation moves it, whether or not the game runs. */
    LOOPING(2),
    /** A layer takes the pointer input that this canvas listens for. */
    SHIELDED(4),
    /** It belongs to the document, and not to a canvas. */
    ELEMENT(8),
    /** It is large, and dims or hides what lies beneath. */
    LAYER(16);

    private final int bit;

    Flag(int bit) {
      this.bit = bit;
    }
  }

  /** What stays the same when a mark moves. */
  public record Look(Kind kind, int shape, int colour, boolean outline) {}

  public Look look() {
    return new Look(kind, kind == Kind.TEXT ? text.hashCode() : shape, colour, is(Flag.OUTLINE));
  }

  public boolean is(Flag flag) {
    return (flags & flag.bit) != 0;
  }

  /** Whether a player can make it out. */
  public boolean visible() {
    return alpha * (100 - cover) >= 1300;
  }

  /** Whether later layers hide it, however faint it is meant to be. */
  public boolean paintedOver() {
    return cover >= 90;
  }

  /** Whether it is part of the game's picture, as opposed to text, a place or CSS decoration. */
  public boolean graphic() {
    return switch (kind) {
      case RECTANGLE, SHAPE, IMAGE, BLOB -> !is(Flag.LOOPING);
      case TEXT, CANVAS, CONTROL, FOREIGN, FIELD -> false;
    };
  }

  /** Such as a star, a spark or a hairline. */
  public boolean speck() {
    return box.longSide() < 7 || box.shortSide() < 3;
  }
}
