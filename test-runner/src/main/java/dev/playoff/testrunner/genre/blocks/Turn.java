package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.recording.Moment;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One piece, played.
 *
 * @param aimed just before it was dropped
 * @param stack what lay in the well before
 * @param landed where it must have come to rest
 * @param settled when the next piece was out and the stack had stopped changing
 * @param after the stack then
 * @param rows those that this piece filled
 * @param wentRight whether the stack became what the rules say
 */
record Turn(
    Grid grid,
    Cells dealt,
    Moment aimed,
    Cells stack,
    Cells landed,
    Moment settled,
    Cells after,
    Cells next,
    List<Integer> rows,
    boolean wentRight) {
  Turn(
      Grid grid,
      Cells dealt,
      Moment aimed,
      Cells stack,
      Cells landed,
      Moment settled,
      Cells after,
      Cells next) {
    this(
        grid,
        dealt,
        aimed,
        stack,
        landed,
        settled,
        after,
        next,
        grid.fullRows(stack).isEmpty() ? grid.fullRows(stack.with(landed)) : List.of(),
        follows(grid, stack.with(landed), after));
  }

  /** Whether the piece went through the stack, down to the floor. */
  boolean sank() {
    return !wentRight && after.equals(grid.cleared(stack.with(grid.landing(landed, Cells.NONE))));
  }

  /** Whether an empty cell of the lowest row has something above it. */
  boolean buriesFloor() {
    return grid.row(grid.bottom()).without(after).stream()
        .anyMatch(hole -> after.stream().anyMatch(cell -> cell.column() == hole.column()));
  }

  /** Whether a row that lacks only this column has stayed. */
  boolean keptGapAt(int column) {
    return after.stream()
        .map(Cell::row)
        .distinct()
        .map(row -> grid.row(row).without(after))
        .anyMatch(gap -> gap.size() == 1 && gap.left() == column);
  }

  /** Whether a row with a gap in it went, as a full one does. */
  boolean clearedTooSoon() {
    Cells filled = stack.with(landed);
    return rows.isEmpty()
        && landed.stream()
            .map(Cell::row)
            .anyMatch(row -> after.equals(grid.cleared(filled.with(grid.row(row)))));
  }

  /** Some games let loose cells fall further after a clearing. */
  private static boolean follows(Grid grid, Cells filled, Cells after) {
    Cells expected = grid.cleared(filled);
    return after.equals(expected)
        || (!expected.equals(filled)
            && grid.fullRows(after).isEmpty()
            && IntStream.rangeClosed(grid.left(), grid.right())
                .allMatch(column -> liesNoHigher(rowsIn(after, column), rowsIn(expected, column))));
  }

  private static int[] rowsIn(Cells cells, int column) {
    return cells.stream()
        .filter(cell -> cell.column() == column)
        .mapToInt(Cell::row)
        .sorted()
        .toArray();
  }

  private static boolean liesNoHigher(int[] rows, int[] expected) {
    return rows.length == expected.length
        && IntStream.range(0, rows.length).allMatch(index -> rows[index] >= expected[index]);
  }
}
