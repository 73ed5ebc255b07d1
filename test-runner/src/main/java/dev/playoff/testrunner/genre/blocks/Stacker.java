package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;

/** Plays piece after piece: reads the well, steers to the planner's choice, and drops. */
final class Stacker {
  private static final int LONGEST_WAIT = 6 * Ticks.SECOND;
  private static final int CLEARING = 2 * Ticks.SECOND;
  private static final int LANDING = Ticks.SECOND / 2;
  private static final int GLANCE = 6;
  private static final int MOST_CORRECTIONS = 7;
  private static final int LARGEST_PIECE = 5;

  private final Well well;
  private final Grid grid;
  private final Handling handling;
  private final Optional<FirstPiece.Sideways> sideways;
  private final Ending ending;
  private Cells stack = Cells.NONE;
  private boolean photographed;

  /** Whether a piece has refused to turn where it comes in, or has turned partly out of sight. */
  private boolean needsHeadroom;

  Stacker(Game game) {
    Survey survey = Survey.of(game);
    well = survey.well();
    grid = survey.grid();
    sideways = survey.first().sideways();
    handling = Handling.of(game);
    ending = game.ending();
  }

  /** Plays one piece. It is empty if the piece was lost from sight, or the game ended. */
  Optional<Turn> place(Play play, Planner.Wish wish) {
    Cells dealt = awaitPiece(play, stack, 0);
    Cells piece = dealt.isEmpty() ? dealt : steer(play, dealt, wish);
    if (piece.isEmpty()) {
      return Optional.empty();
    }
    Moment aimed = play.now();
    Cells before = stack;
    Cells landed = grid.landing(piece, before);
    Cells filled = before.with(landed);
    // The first two rows at once are shown as evidence, and replaying to them is slow.
    boolean shown = !photographed && grid.fullRows(filled).size() >= 2;
    photographed |= shown;
    if (shown) {
      play.photo();
    }
    drop(play, piece, landed);
    Cells next =
        awaitPiece(
            play, grid.cleared(filled), grid.fullRows(filled).isEmpty() ? LANDING : CLEARING);
    if (shown) {
      play.photo();
    }
    return next.isEmpty()
        ? Optional.empty()
        : Optional.of(new Turn(grid, dealt, aimed, before, landed, play.now(), stack, next));
  }

  /**
   * Waits for a whole piece, and notes the stack beneath it.
   *
   * @param patience how long the stack may take to become what is expected
   */
  private Cells awaitPiece(Play play, Cells expected, int patience) {
    int began = play.tick();
    if (play.frame().tick() < began) {
      play.lookAfter(1);
    }
    while (play.tick() - began < LONGEST_WAIT
        && !play.broken()
        && ending.in(play.frame()).isEmpty()) {
      int waited = play.tick() - began;
      Cells filled = well.read(play.frame());
      Cells piece = pieceIn(filled, expected);
      boolean whole =
          piece.size() >= Shape.CELLS
              || (!piece.isEmpty()
                  && piece.top() > grid.top() + Handling.HEADROOM
                  && waited > LANDING);
      boolean late = waited >= patience || piece.top() > grid.top() + grid.rows() / 4;
      if (whole && (late || filled.without(piece).equals(expected))) {
        stack = filled.without(piece);
        return piece;
      }
      // Pressing Down without a break keeps some games from locking the piece.
      if (!whole && (!piece.isEmpty() || (waited >= GLANCE && waited % CLEARING < LANDING))) {
        handling.lower(play, 1);
      }
      if (whole || piece.isEmpty()) {
        play.lookAfter(GLANCE);
      }
    }
    return Cells.NONE;
  }

  private Cells pieceIn(Cells filled, Cells expected) {
    Cells extra = filled.without(expected);
    if (filled.holds(expected) && extra.size() <= LARGEST_PIECE && extra.isOnePiece()) {
      return extra;
    }
    Cells summit = filled.summit();
    return summit.size() <= LARGEST_PIECE && summit.top() < grid.top() + grid.rows() / 3
        ? summit
        : Cells.NONE;
  }

  /** Returns the piece as it is when it hangs over its place. */
  private Cells steer(Play play, Cells dealt, Planner.Wish wish) {
    Planner planner = new Planner(grid);
    Optional<Action> turn = handling.rotation().tap();
    Cells piece = dealt;
    Cells target =
        planner.best(stack, turn.isPresent() ? piece.turns() : List.of(piece.form()), wish);
    for (int correction = 0; correction < MOST_CORRECTIONS; correction++) {
      int taps = handling.rotation().tapsBetween(piece, target);
      if (taps > 0 && turn.isPresent() && correction < 4) {
        needsHeadroom |= correction > 0;
        for (int row = piece.top();
            needsHeadroom && row < grid.top() + Handling.HEADROOM;
            row += handling.rowsPerLowering()) {
          play.lookEvery(0).perform(handling.lowering());
        }
        handling.tempo().repeat(play, turn.get(), taps);
      } else {
        target = taps == 0 ? target : planner.best(stack, List.of(piece.form()), wish);
        if (target.left() == piece.left() || sideways.isEmpty()) {
          break;
        }
        sideways.get().shift(play, target.left() - piece.left());
      }
      piece = well.read(play.frame()).without(stack);
      for (int row = 0; row < Handling.HEADROOM && piece.size() != dealt.size(); row++) {
        needsHeadroom = true;
        piece = well.read(handling.lower(play, 1)).without(stack);
      }
      if (piece.size() != dealt.size() || !piece.isOnePiece()) {
        return Cells.NONE;
      }
    }
    return piece;
  }

  private void drop(Play play, Cells piece, Cells landed) {
    if (handling.drop().isPresent()) {
      play.lookEvery(0).perform(handling.drop().get()).lookAfter(GLANCE);
      return;
    }
    Cells falling = piece;
    int deadline = play.tick() + grid.rows() * 2 * Ticks.SECOND;
    while (play.tick() < deadline
        && falling.form().equals(piece.form())
        && falling.top() >= piece.top()
        && falling.top() < landed.top()) {
      falling = well.read(handling.lower(play, landed.top() - falling.top())).without(stack);
    }
  }
}
