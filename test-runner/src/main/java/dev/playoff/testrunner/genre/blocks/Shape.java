package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The seven pieces of four cells. */
enum Shape {
  I("####"),
  O("##", "##"),
  T("###", ".#."),
  S(".##", "##."),
  Z("##.", ".##"),
  J("#..", "###"),
  L("..#", "###");

  static final int CELLS = 4;

  private final ImmutableList<String> rows;

  Shape(String... rows) {
    this.rows = ImmutableList.copyOf(rows);
  }

  Cells cells() {
    return Cells.drawn(rows.toArray(String[]::new));
  }

  /** However they are turned. */
  static Optional<Shape> of(Cells cells) {
    List<Cells> turns = cells.turns();
    return Stream.of(values()).filter(shape -> turns.contains(shape.cells())).findFirst();
  }
}
