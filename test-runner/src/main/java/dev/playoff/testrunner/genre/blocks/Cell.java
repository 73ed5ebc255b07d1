package dev.playoff.testrunner.genre.blocks;

/** A place in the well. Rows count downwards. */
record Cell(int column, int row) {
  Cell moved(int across, int down) {
    return new Cell(column + across, row + down);
  }
}
