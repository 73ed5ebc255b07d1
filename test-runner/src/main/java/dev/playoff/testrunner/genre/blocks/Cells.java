package dev.playoff.testrunner.genre.blocks;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some cells: a piece, or the stack. Their edges are 0 if there are none. */
record Cells(Set<Cell> all) {
  static final Cells NONE = new Cells(Set.of());

  static Cells of(Stream<Cell> cells) {
    return new Cells(cells.collect(Collectors.toSet()));
  }

  /** From rows such as {@code "###", ".#."}. */
  static Cells drawn(String... rows) {
    Set<Cell> cells = new HashSet<>();
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length(); column++) {
        if (rows[row].charAt(column) == '#') {
          cells.add(new Cell(column, row));
        }
      }
    }
    return new Cells(cells);
  }

  Stream<Cell> stream() {
    return all.stream();
  }

  int size() {
    return all.size();
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  int left() {
    return stream().mapToInt(Cell::column).min().orElse(0);
  }

  int right() {
    return stream().mapToInt(Cell::column).max().orElse(0);
  }

  int top() {
    return stream().mapToInt(Cell::row).min().orElse(0);
  }

  int bottom() {
    return stream().mapToInt(Cell::row).max().orElse(0);
  }

  Cells moved(int across, int down) {
    return of(stream().map(cell -> cell.moved(across, down)));
  }

  /** The same for cells that differ only in where they are. */
  Cells form() {
    return moved(-left(), -top());
  }

  /** The form after a quarter turn clockwise. */
  Cells turned() {
    return of(stream().map(cell -> new Cell(-cell.row(), cell.column()))).form();
  }

  /** The form after 0, 1, 2 and 3 quarter turns clockwise. */
  List<Cells> turns() {
    return Stream.iterate(form(), Cells::turned).limit(4).toList();
  }

  Cells with(Cells other) {
    return of(Stream.concat(stream(), other.stream()));
  }

  Cells without(Cells other) {
    return of(stream().filter(cell -> !other.all.contains(cell)));
  }

  boolean holds(Cells other) {
    return all.containsAll(other.all);
  }

  /** Those that hang together with one of them. */
  Cells joinedTo(Cell start) {
    Set<Cell> joined = new HashSet<>();
    Deque<Cell> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Cell cell = open.pop();
      if (all.contains(cell) && joined.add(cell)) {
        open.addAll(
            List.of(cell.moved(1, 0), cell.moved(-1, 0), cell.moved(0, 1), cell.moved(0, -1)));
      }
    }
    return new Cells(joined);
  }

  /** Those that hang together with the highest. */
  Cells summit() {
    return stream()
        .min(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
        .map(this::joinedTo)
        .orElse(NONE);
  }

  boolean isOnePiece() {
    return !isEmpty() && summit().size() == size();
  }
}
