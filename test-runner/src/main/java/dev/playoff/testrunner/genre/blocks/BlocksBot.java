package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.scenario.Bot;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.MixedBot;
import java.util.Optional;

/** Clears rows, or heaps the pieces up where they come in. */
public final class BlocksBot implements Bot {
  /** A breath after each piece, which lets timed things in the game take their course. */
  private static final int BREATH = 18;

  private static final int MOST_TOPPED_DROPS = 30;

  private final Well well;
  private final Handling handling;
  private final Stacker stacker;
  private Optional<Moment> cleared = Optional.empty();
  private Cells filled = Cells.NONE;
  private double toppedDrops;
  private int wipes;

  private BlocksBot(Game game) {
    well = Survey.of(game).well();
    handling = Handling.of(game);
    stacker = new Stacker(game);
  }

  /** Where the well cannot be read, a bot that plays blindly. */
  public static Bot of(Game game) {
    return FirstPiece.of(game).isPresent() ? new BlocksBot(game) : new MixedBot(game);
  }

  @Override
  public void playWell(Play play) {
    Optional<Turn> turn = stacker.place(play, Planner.Wish.ANY_ROW);
    cleared =
        cleared.or(
            () ->
                turn.filter(played -> !played.rows().isEmpty() && played.wentRight())
                    .map(Turn::settled));
    play.lookAfter(BREATH);
  }

  @Override
  public Climb climb(Game game, StageNumber number) {
    return BlocksClimb.play(game, number);
  }

  @Override
  public void playBadly(Play play) {
    if (handling.drop().isPresent()) {
      play.lookEvery(0).perform(handling.drop().get());
    } else {
      handling.lower(play, isTopped() ? 1 : Grid.ROWS / 3);
    }
    Cells now = well.read(play.lookAfter(BREATH));
    if (isTopped()) {
      // A full well may not change at all, but neither does one that ignores the keys for a while.
      toppedDrops += now.equals(filled) ? 0.3 : 1;
      wipes += !now.isEmpty() && now.size() <= 2 * Shape.CELLS ? 1 : 0;
    }
    filled = now;
  }

  /** Whether nearly every row has something in it. */
  private boolean isTopped() {
    return filled.stream().map(Cell::row).distinct().count() >= well.grid().rows() - 3;
  }

  @Override
  public boolean hasSeenEnough() {
    return true;
  }

  @Override
  public Optional<Moment> earnedPoints() {
    return cleared;
  }

  @Override
  public Optional<String> earnedDefeat() {
    return wipes >= 2 || toppedDrops >= MOST_TOPPED_DROPS
        ? Optional.of("the stack has reached the top")
        : Optional.empty();
  }
}
