package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.recording.Box;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where the cells lie on the page.
 *
 * @param x the centre of cell 0, 0
 * @param across from one column to the next, in pixels
 */
record Lattice(double x, double y, double across, double down) {
  /** A cell with less than this part cut off still shows. */
  private static final double CUT = 0.3;

  Cell cellAt(Box box) {
    return new Cell(
        (int) Math.round((box.centreX() - x) / across),
        (int) Math.round((box.centreY() - y) / down));
  }

  /** Whether a box is one cell. It may be between two rows, as a piece that glides is. */
  boolean isCell(Box box) {
    return Math.abs(box.centreX() - x - cellAt(box).column() * across) < across * 0.3
        && box.width() > across * 0.6
        && box.width() < across * 1.3
        && box.height() > down * 0.6
        && box.height() < down * 1.3;
  }

  Grid cellsIn(Box box) {
    return new Grid(
        (int) Math.ceil((box.x() - x) / across + 0.5 - CUT),
        (int) Math.ceil((box.y() - y) / down + 0.5 - CUT),
        (int) Math.floor((box.right() - x) / across - 0.5 + CUT),
        (int) Math.floor((box.bottom() - y) / down - 0.5 + CUT));
  }

  Box boxOf(Grid grid) {
    return new Box(
        (int) Math.round(x + (grid.left() - 0.5) * across),
        (int) Math.round(y + (grid.top() - 0.5) * down),
        (int) Math.round(grid.columns() * across),
        (int) Math.round(grid.rows() * down));
  }

  /** Boxes are in whole pixels and a scaled well's cells are not, so distant tiles tell better. */
  Lattice fittedTo(List<Box> tiles) {
    double rows = fit(down, tiles.stream().map(tile -> tile.centreY() - y));
    double columns = Math.abs(across - down) <= 1 ? rows : across;
    return new Lattice(x, y, fit(columns, tiles.stream().map(tile -> tile.centreX() - x)), rows);
  }

  private static double fit(double guess, Stream<Double> offsets) {
    double pitch = guess;
    for (double offset : offsets.map(Math::abs).distinct().sorted().toList()) {
      long steps = Math.round(offset / pitch);
      if (steps >= 2 && Math.abs(offset - steps * pitch) < pitch / 4) {
        pitch = offset / steps;
      }
    }
    return pitch;
  }
}
