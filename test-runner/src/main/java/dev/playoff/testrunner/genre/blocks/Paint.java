package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.stream.Stream;

/** How a tile is drawn, whatever its size and place. */
record Paint(Mark.Kind kind, int picture, int colour, int alpha, boolean outline) {
  private static final int SMALLEST = 6;
  private static final int LARGEST = 90;

  static Paint of(Mark mark) {
    return new Paint(
        mark.kind(),
        mark.kind() == Mark.Kind.IMAGE ? mark.shape() : 0,
        mark.colour(),
        mark.alpha(),
        mark.is(Mark.Flag.OUTLINE));
  }

  /** The marks that are about square, and could each be one cell. */
  static Stream<Mark> tilesIn(Frame frame) {
    return frame.marks().stream()
        .filter(mark -> mark.graphic() && mark.cover() < 90)
        .filter(mark -> mark.box().shortSide() >= SMALLEST && mark.box().longSide() <= LARGEST)
        .filter(mark -> mark.box().longSide() < mark.box().shortSide() * 1.5);
  }
}
