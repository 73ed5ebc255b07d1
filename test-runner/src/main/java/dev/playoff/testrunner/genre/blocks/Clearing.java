package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.genre.blocks.Planner.Wish;
import java.util.List;

/** The ways of filling rows that games get wrong apart from each other. */
enum Clearing {
  SINGLE("one full row", Wish.ANY_ROW),
  DOUBLE("two full rows at once", Wish.TWO_ROWS),
  LOWEST("a full row on the floor", Wish.ANY_ROW),
  RAISED("a full row above the floor", Wish.RAISED_ROW),
  LOADED("a full row with cells above it", Wish.ANY_ROW);

  final String words;
  final Wish wish;

  Clearing(String words, Wish wish) {
    this.words = words;
    this.wish = wish;
  }

  private boolean covers(Turn turn) {
    List<Integer> rows = turn.rows();
    return !rows.isEmpty()
        && switch (this) {
          case SINGLE -> rows.size() == 1;
          case LOWEST -> rows.contains(turn.grid().bottom());
          case DOUBLE -> rows.contains(rows.get(0) + 1);
          case RAISED -> !rows.contains(turn.grid().bottom());
          case LOADED -> turn.stack().with(turn.landed()).top() < rows.get(0);
        };
  }

  List<Turn> right(List<Turn> turns) {
    return turns.stream().filter(turn -> covers(turn) && turn.wentRight()).toList();
  }

  List<Turn> wrong(List<Turn> turns) {
    return turns.stream().filter(turn -> covers(turn) && !turn.wentRight()).toList();
  }

  boolean works(List<Turn> turns) {
    return right(turns).size() > wrong(turns).size();
  }

  /** Once could be a new stage that empties the well. */
  boolean fails(List<Turn> turns) {
    return wrong(turns).size() >= 2 && !works(turns);
  }
}
