package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.stream.Stream;

/** Frames written by hand, on a canvas of 800 x 600. */
public final class Screens {
  private Screens() {}

  public static Frame frame(int tick, Mark... marks) {
    Mark canvas = new Mark(Mark.Kind.CANVAS, new Box(0, 0, 800, 600), 0, 0, 100, 0, 0, 8, "");
    return new Frame(tick, Stream.concat(Stream.of(canvas), Stream.of(marks)).toList(), 1);
  }

  /** Text whose letters are half as wide as they are high. */
  public static Mark text(String text, int x, int y, int height) {
    return new Mark(
        Mark.Kind.TEXT,
        new Box(x, y, text.length() * height / 2, height),
        0,
        0,
        100,
        0,
        0,
        0,
        text);
  }

  public static Mark centred(String text, int y, int height) {
    return text(text, 400 - text.length() * height / 4, y, height);
  }

  public static Mark block(int colour, int x, int y, int size) {
    return new Mark(Mark.Kind.RECTANGLE, new Box(x, y, size, size), size, colour, 100, 0, 0, 0, "");
  }
}
