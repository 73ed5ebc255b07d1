package dev.playoff.testrunner.genre.blocks;

import java.util.LinkedHashSet;
import java.util.List;

/**
 * Chooses where a piece goes, by Dellacherie's six measures of a stack with the weights of
 * El-Tetris.
 */
record Planner(Grid grid) {
  /** What to bring about, beyond staying alive. */
  enum Wish {
    ANY_ROW,
    TWO_ROWS,
    /** A full row above one that is not, which takes a hole in the lowest. */
    RAISED_ROW,
    /** A row that lacks only its first cell, which a loop that is out by one takes for full. */
    LEFT_GAP,
    RIGHT_GAP
  }

  static final int LOW_STACK = 8;

  /** Where the piece should lie, in one of these forms. */
  Cells best(Cells stack, List<Cells> forms, Wish wish) {
    if ((wish == Wish.LEFT_GAP || wish == Wish.RIGHT_GAP)
        && grid.heightOf(stack) < LOW_STACK
        && grid.columns() > Shape.CELLS) {
      int left = grid.left() + (wish == Wish.LEFT_GAP ? 1 : 0);
      return new Planner(new Grid(left, grid.top(), left + grid.columns() - 2, grid.bottom()))
          .best(stack, forms, Wish.ANY_ROW);
    }
    Cells best = grid.landing(forms.get(0).moved(grid.left(), grid.top()), stack);
    double most = Double.NEGATIVE_INFINITY;
    for (Cells form : new LinkedHashSet<>(forms)) {
      for (int column = grid.left(); column <= grid.right() - form.right(); column++) {
        Cells landed = grid.landing(form.moved(column, grid.top()), stack);
        double worth = worth(stack, landed, wish);
        if (worth > most) {
          most = worth;
          best = landed;
        }
      }
    }
    return best;
  }

  private double worth(Cells stack, Cells landed, Wish wish) {
    long full = (1L << grid.columns()) - 1;
    long[] all = new long[grid.rows()];
    for (Cells cells : List.of(stack, landed)) {
      for (Cell cell : cells.all()) {
        if (grid.holds(cell)) {
          all[cell.row() - grid.top()] |= 1L << (cell.column() - grid.left());
        }
      }
    }
    int cleared = 0;
    int edgesAcross = 0;
    int edgesDown = 0;
    int holes = 0;
    int floorHoles = 0;
    int shafts = 0;
    int[] depths = new int[grid.columns()];
    long above = 0;
    long roof = 0;
    for (long row : all) {
      if (row == full) {
        cleared++;
        continue;
      }
      long walled = row << 1 | 1 | (full + 1) << 1;
      edgesAcross += Long.bitCount((walled ^ walled >> 1) & (full << 1 | 1));
      edgesDown += Long.bitCount(row ^ above);
      floorHoles = Long.bitCount(roof & ~row);
      holes += floorHoles;
      for (int column = 0; column < depths.length; column++) {
        depths[column] = (walled >> column & 0b111) == 0b101 ? depths[column] + 1 : 0;
        shafts += depths[column];
      }
      above = row;
      roof |= row;
    }
    edgesDown += Long.bitCount(above ^ full);
    edgesAcross += 2 * cleared;
    double height = grid.bottom() - (landed.top() + landed.bottom()) / 2.0;
    double worth =
        -4.5 * height
            + 3.4 * cleared
            - 3.2 * edgesAcross
            - 9.3 * edgesDown
            - 7.9 * holes
            - 3.4 * shafts;
    return worth + (grid.heightOf(stack) < LOW_STACK ? bonus(wish, cleared, floorHoles) : 0);
  }

  private static double bonus(Wish wish, int cleared, int floorHoles) {
    return switch (wish) {
      case ANY_ROW, LEFT_GAP, RIGHT_GAP -> 0;
      case TWO_ROWS -> cleared == 1 ? -30 : 40 * cleared;
      case RAISED_ROW -> floorHoles > 0 ? 45 : 0;
    };
  }
}
