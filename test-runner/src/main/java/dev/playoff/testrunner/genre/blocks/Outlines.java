package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the well as it is drawn: by its empty cells, its grid lines, its panel or its canvas. */
final class Outlines {
  private static final int LEAST_CELLS = 80;
  private static final int THICKEST_LINE = 4;

  private Outlines() {}

  /**
   * The drawn well that agrees best with where a piece went.
   *
   * @param travelled from wall to wall and down to its landing
   */
  static Optional<Grid> in(Frame frame, Lattice lattice, Cells piece, Grid travelled) {
    Stream<Grid> boxes =
        Stream.concat(
                frame.marks().stream()
                    .filter(mark -> mark.graphic() || mark.kind() == Mark.Kind.CANVAS)
                    .map(Mark::box),
                ruled(frame, lattice).stream())
            .map(lattice::cellsIn);
    return Stream.concat(tiled(frame, lattice, piece).stream(), boxes)
        .filter(grid -> grid.columns() >= 6 && grid.rows() >= grid.columns() * 1.25)
        .filter(grid -> grid.left() <= piece.left() && grid.right() >= piece.right())
        .filter(grid -> grid.top() <= piece.bottom() + 3 && grid.bottom() > piece.bottom())
        .filter(grid -> !isSurround(grid, travelled, frame, lattice))
        .min(
            Comparator.comparingInt((Grid grid) -> disagreement(grid, travelled))
                .thenComparing(grid -> grid.rows() != Grid.ROWS)
                .thenComparingInt(Grid::rows));
  }

  private static int disagreement(Grid grid, Grid travelled) {
    return Math.abs(grid.left() - travelled.left())
        + Math.abs(grid.right() - travelled.right())
        + Math.abs(grid.bottom() - travelled.bottom());
  }

  /** A thick frame, or a panel that holds the counters too. */
  private static boolean isSurround(Grid grid, Grid travelled, Frame frame, Lattice lattice) {
    int margin = travelled.left() - grid.left();
    if (margin > 0
        && margin == grid.right() - travelled.right()
        && travelled.columns() == Grid.COLUMNS) {
      return true;
    }
    Box box = lattice.boxOf(grid);
    Box inner = lattice.boxOf(travelled);
    return grid.columns() > Grid.COLUMNS
        && Line.in(frame).stream()
            .anyMatch(line -> box.holdsCentreOf(line.box()) && line.box().gapAcross(inner) >= 0);
  }

  private static Optional<Grid> tiled(Frame frame, Lattice lattice, Cells piece) {
    Cells tiles =
        Cells.of(Paint.tilesIn(frame).map(Mark::box).filter(lattice::isCell).map(lattice::cellAt));
    return piece.stream()
        .findAny()
        .map(tiles::joinedTo)
        .filter(cells -> cells.size() >= LEAST_CELLS)
        .map(Grid::around);
  }

  /** The lines across tell the width, and the lines down the height. */
  private static Optional<Box> ruled(Frame frame, Lattice lattice) {
    List<Box> lines =
        frame.marks().stream()
            .filter(Mark::graphic)
            .map(Mark::box)
            .filter(
                box -> box.shortSide() <= THICKEST_LINE && box.longSide() > 5 * lattice.across())
            .toList();
    return commonest(
            lines.stream()
                .filter(box -> box.width() > box.height())
                .map(box -> new Box(box.x(), 0, box.width(), 0)))
        .flatMap(
            across ->
                commonest(
                        lines.stream()
                            .filter(box -> box.width() < box.height())
                            .map(box -> new Box(0, box.y(), 0, box.height())))
                    .map(down -> new Box(across.x(), down.y(), across.width(), down.height())));
  }

  private static Optional<Box> commonest(Stream<Box> spans) {
    Multiset<Box> counted = LinkedHashMultiset.create(spans.toList());
    return counted.elementSet().stream().max(Comparator.comparingInt(counted::count));
  }
}
