package dev.playoff.testrunner.genre.blocks;

import java.util.List;
import java.util.stream.IntStream;

/** A block of cells, such as the well. All four edges belong to it. */
record Grid(int left, int top, int right, int bottom) {
  static final int COLUMNS = 10;
  static final int ROWS = 20;

  static Grid around(Cells cells) {
    return new Grid(cells.left(), cells.top(), cells.right(), cells.bottom());
  }

  int columns() {
    return right - left + 1;
  }

  int rows() {
    return bottom - top + 1;
  }

  boolean holds(Cell cell) {
    return cell.column() >= left
        && cell.column() <= right
        && cell.row() >= top
        && cell.row() <= bottom;
  }

  /** Where a piece comes to rest if it falls straight down. */
  Cells landing(Cells piece, Cells stack) {
    int fall = bottom - piece.bottom();
    for (Cell cell : piece.all()) {
      for (int down = 1; down <= fall; down++) {
        if (stack.all().contains(cell.moved(0, down))) {
          fall = down - 1;
        }
      }
    }
    return piece.moved(0, fall);
  }

  Cells row(int row) {
    return Cells.of(IntStream.rangeClosed(left, right).mapToObj(column -> new Cell(column, row)));
  }

  /** From the top down. */
  List<Integer> fullRows(Cells stack) {
    return IntStream.rangeClosed(top, bottom)
        .filter(row -> stack.all().contains(new Cell(left, row)) && stack.holds(row(row)))
        .boxed()
        .toList();
  }

  /** The stack without its full rows, with what lay above them moved down. */
  Cells cleared(Cells stack) {
    List<Integer> full = fullRows(stack);
    return full.isEmpty()
        ? stack
        : Cells.of(
            stack.stream()
                .filter(cell -> !full.contains(cell.row()))
                .map(
                    cell ->
                        cell.moved(
                            0, (int) full.stream().filter(row -> row > cell.row()).count())));
  }

  int heightOf(Cells stack) {
    return stack.isEmpty() ? 0 : bottom - stack.top() + 1;
  }
}
