package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Clears rows until the stage rises, and times a piece's fall in each stage. */
final class BlocksClimb {
  /** More than the twenty that the most patient games ask for a stage. */
  private static final int MOST_ROWS = 22;

  private static final int MOST_PIECES = 90;
  private static final int MOST_LOST = 4;
  private static final int MOST_GAMES = 3;
  private static final int ROWS_TIMED = 4;
  private static final int LONGEST_TIMING = 9 * Ticks.SECOND;

  private final StageNumber number;
  private final Well well;
  private final Ending ending;
  private final Stacker stacker;
  private final Play play;
  private int rows;
  private int pieces;
  private int lost;
  private boolean littered;

  private BlocksClimb(Game game, StageNumber number, int seed) {
    this.number = number;
    well = Survey.of(game).well();
    ending = game.ending();
    stacker = new Stacker(game);

    play = Survey.of(game).first().redeal(game, seed);
  }

  static Climb play(Game game, StageNumber number) {
    Climb climb = new BlocksClimb(game, number, 1).climb();
    for (int seed = 2; seed <= MOST_GAMES && !climb.rose() && climb.earned().isEmpty(); seed++) {
      climb = new BlocksClimb(game, number, seed).climb();
    }
    return climb;
  }

  private Climb climb() {
    Optional<Double> first = ticksARow();
    double stage = number.figure().value();
    boolean rose = stackBeyond(stage);
    Optional<Climb.Contrast> contrast = rose ? contrast(first) : Optional.empty();
    // Some games quicken at every other stage.
    if (contrast.filter(found -> !found.harder()).isPresent() && stackBeyond(stage + 1)) {
      contrast = contrast(first);
    }
    return new Climb(
        play,
        play.photo(),
        rose,
        rows >= MOST_ROWS ? Optional.of(rows + " rows are cleared") : Optional.empty(),
        contrast);
  }

  private boolean stackBeyond(double stage) {
    int enough = rows + MOST_ROWS;
    int limit = pieces + MOST_PIECES;
    while (rows < enough && pieces++ < limit && lost < MOST_LOST && !isOver()) {
      Optional<Turn> turn = stacker.place(play, Planner.Wish.ANY_ROW);
      if (turn.isEmpty()) {
        lost++;
        // The game may wait between two stages.
        if (!isOver() && ending.asksForInput(play.frame())) {
          play.perform(Action.press(Key.ENTER)).lookAfter(Runs.LOOK);
        }
      }
      rows += turn.map(played -> played.rows().size()).orElse(0);
      if (number.figure().in(play.frame()).orElse(stage) > stage) {
        littered =
            turn.filter(last -> last.after().size() > last.stack().size() + Shape.CELLS)
                .isPresent();
        return true;
      }
    }
    return false;
  }

  private boolean isOver() {
    return play.broken() || ending.in(play.frame()).isPresent();
  }

  private Optional<Climb.Contrast> contrast(Optional<Double> first) {
    if (littered) {
      return Optional.of(new Climb.Contrast(true, "A later stage begins with rubble in the well."));
    }
    Optional<Double> later = ticksARow();
    if (first.isEmpty() || later.isEmpty()) {
      return Optional.empty();
    }
    // Each timing may be out by a tick over all its rows.
    double gain = (first.get() - later.get()) * ROWS_TIMED;
    return Optional.of(
        gain > 2
            ? new Climb.Contrast(
                true,
                "In a later stage a piece falls %d%% faster."
                    .formatted(Math.round((first.get() / later.get() - 1) * 100)))
            : new Climb.Contrast(false, "In a later stage a piece falls no faster."));
  }

  /** Leaves the piece alone for a few rows. The first may follow a pause, and is not timed. */
  private Optional<Double> ticksARow() {
    NavigableMap<Integer, Integer> reached = new TreeMap<>();
    Cells was = well.read(play.lookAfter(1));
    int limit = play.tick() + LONGEST_TIMING;
    int fallen = 0;
    while (reached.size() <= ROWS_TIMED && play.tick() < limit && !isOver()) {
      int from = play.tick() + 1;
      for (Frame frame : play.lookEvery(1).run(Runs.LOOK).recording().framesFrom(from)) {
        Cells now = well.read(frame);
        Cells come = now.without(was);
        Cells gone = was.without(now);
        if (!come.isEmpty() && come.size() == gone.size() && come.bottom() > gone.bottom()) {
          reached.put(++fallen, frame.tick());
        } else if (!now.equals(was)) {
          reached.clear();
        }
        was = now;
      }
    }
    play.lookEvery(0);
    return reached.size() <= ROWS_TIMED
        ? Optional.empty()
        : Optional.of(
            (reached.lastEntry().getValue() - reached.firstEntry().getValue())
                / (reached.size() - 1.0));
  }
}
