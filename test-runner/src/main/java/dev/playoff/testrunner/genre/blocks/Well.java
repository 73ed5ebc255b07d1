package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.HashSet;
import java.util.Set;

/**
 * Reads which cells of the well are filled.
 *
 * @param blanks the paints of empty cells, and of a ghost that is not translucent
 */
record Well(Lattice lattice, Grid grid, Paint piece, Set<Paint> blanks) {
  private static final int LEAST_BLANKS = 30;
  private static final int SOLID = 56;

  /** Over all the page, until its edges are known. */
  static Well around(FirstPiece first, Lattice lattice) {
    Cluster piece = first.cluster();
    Frame frame = first.seen().frame();
    Multiset<Paint> paints = HashMultiset.create();
    Paint.tilesIn(frame)
        .filter(tile -> lattice.isCell(tile.box()))
        .forEach(tile -> paints.add(Paint.of(tile)));
    Set<Paint> blanks = new HashSet<>(paints.elementSet());
    blanks.removeIf(paint -> paints.count(paint) < LEAST_BLANKS);
    for (Cluster ghost : Cluster.in(frame)) {
      if (ghost.box().gapDown(piece.box()) > 0
          && ghost.box().gapAcross(piece.box()) < 0
          && ghost.cells().form().equals(piece.cells().form())) {
        blanks.add(ghost.paint());
      }
    }
    blanks.remove(piece.paint());
    return new Well(
        lattice, lattice.cellsIn(Box.WINDOW.grown(0, Box.WINDOW.height())), piece.paint(), blanks);
  }

  Well within(Grid edges) {
    return new Well(lattice, edges, piece, blanks);
  }

  Cells read(Frame frame) {
    return Cells.of(
        Paint.tilesIn(frame).filter(this::fills).map(tile -> lattice.cellAt(tile.box())));
  }

  /** Whether a mark is a filled cell of this well. */
  private boolean fills(Mark tile) {
    return tile.alpha() >= Math.min(SOLID, piece.alpha() * 0.8)
        && (piece.outline() || !tile.is(Mark.Flag.OUTLINE))
        && lattice.isCell(tile.box())
        && grid.holds(lattice.cellAt(tile.box()))
        && !blanks.contains(Paint.of(tile));
  }

  Box box() {
    return lattice.boxOf(grid);
  }
}
