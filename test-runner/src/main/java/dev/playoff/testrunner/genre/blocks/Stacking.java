package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Good play, until each shape has come and each kind of row has been filled. */
record Stacking(List<Turn> turns) {
  /** Fair dice withhold a shape for this long in one game of 7,000. */
  static final int MOST_PIECES = 70;

  private static final int LEAST_PIECES = 12;
  private static final int MOST_GAMES = 10;
  private static final int MOST_LOST = 3;

  /** Plays the next piece of one game. */
  interface Placer {
    Optional<Turn> place(Planner.Wish wish);
  }

  static Stacking of(Game game) {
    return game.once(Stacking.class, () -> play(seed -> open(game, seed)));
  }

  private static Placer open(Game game, int seed) {

    Stacker stacker = new Stacker(game);
    Play play = Survey.of(game).first().redeal(game, seed);
    return wish -> stacker.place(play, wish);
  }

  static Stacking play(IntFunction<Placer> games) {
    Stacking stacking = new Stacking(new ArrayList<>());
    int barren = 0;
    for (int seed = 1; seed <= MOST_GAMES && barren < 2 && !stacking.isDone(); seed++) {
      Placer placer = games.apply(seed);
      int before = stacking.turns.size();
      int lost = 0;
      while (lost < MOST_LOST && !stacking.isDone()) {
        Optional<Turn> turn = placer.place(stacking.wish());
        turn.ifPresent(stacking.turns::add);
        lost += turn.isEmpty() ? 1 : 0;
        if (turn.isPresent() && stacking.needsNewGame(turn.get())) {
          break;
        }
      }
      barren += stacking.turns.size() == before ? 1 : 0;
    }
    return stacking;
  }

  /**
   * A wrong clearing spoils the stack, a high one hides new pieces, and a hole buries the floor.
   */
  private boolean needsNewGame(Turn last) {
    int height = last.grid().heightOf(last.after());
    return (!last.rows().isEmpty() && !last.wentRight())
        || height >= (untriedGap().isPresent() ? Planner.LOW_STACK - 1 : last.grid().rows() * 2 / 3)
        || (last.buriesFloor() && height >= Planner.LOW_STACK - 2 && isUntested(Clearing.LOWEST));
  }

  private Optional<Clearing> untested() {
    return Stream.of(Clearing.values()).filter(this::isUntested).findFirst();
  }

  private boolean isUntested(Clearing kind) {
    return !kind.works(turns) && !kind.fails(turns);
  }

  private Planner.Wish wish() {
    return untriedGap().or(() -> untested().map(kind -> kind.wish)).orElse(Planner.Wish.ANY_ROW);
  }

  /** Good play fills the edges first, so a gap at each wall has to be left on purpose. */
  Optional<Planner.Wish> untriedGap() {
    if (clearedTooSoon().size() >= 2) {
      return Optional.empty();
    }
    if (turns.stream().noneMatch(turn -> turn.keptGapAt(turn.grid().right()))) {
      return Optional.of(Planner.Wish.RIGHT_GAP);
    }
    return turns.stream().noneMatch(turn -> turn.keptGapAt(turn.grid().left()))
        ? Optional.of(Planner.Wish.LEFT_GAP)
        : Optional.empty();
  }

  List<Turn> clearedTooSoon() {
    return turns.stream().filter(Turn::clearedTooSoon).toList();
  }

  private boolean isDone() {
    return turns.size() >= MOST_PIECES
        || (turns.size() >= LEAST_PIECES
            && missing().isEmpty()
            && clearedTooSoon().size() != 1
            && ((untested().isEmpty() && untriedGap().isEmpty())
                || !clearedTooSoon().isEmpty()
                || Stream.of(Clearing.values()).anyMatch(kind -> kind.fails(turns))));
  }

  /** The shapes that have not been dealt. */
  Set<Shape> missing() {
    Set<Shape> missing = EnumSet.allOf(Shape.class);
    turns.stream()
        .map(Turn::dealt)
        .distinct()
        .forEach(cells -> Shape.of(cells).ifPresent(missing::remove));
    return missing;
  }

  /** Whether the well was read truly: pieces that fill no row lie where they were dropped. */
  boolean isTrustworthy() {
    List<Turn> plain = turns.stream().filter(turn -> turn.rows().isEmpty()).toList();
    return plain.size() >= 4
        && plain.stream().filter(Turn::wentRight).count() >= plain.size() * 0.85;
  }
}
