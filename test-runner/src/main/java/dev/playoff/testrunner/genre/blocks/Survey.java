package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The well, measured with the first piece: it is pushed to each wall, and let down to the floor.
 *
 * @param drawn the well as the screen shows it, if its outline could be made out
 * @param pushes to the left and to the right; none if no key moves the piece
 * @param landing where it lay some seconds after it had stopped; no cells if it was gone
 * @param succeeded whether another piece came after it
 * @param cutOff whether a part of it was seen to go below the drawn well
 */
record Survey(
    FirstPiece first,
    Well well,
    Optional<Grid> drawn,
    List<Position> pushes,
    Position landing,
    boolean succeeded,
    boolean cutOff) {
  private static final int PUSH = 6;
  private static final int MOST_PUSHES = 4;
  private static final int STOPPED = 150;
  private static final int LONGEST_FALL = 60 * Ticks.SECOND;

  /** Where a piece was seen. */
  record Position(Moment moment, Cells cells) {}

  static Survey of(Game game) {
    return game.once(
        Survey.class,
        () ->
            play(
                game,
                FirstPiece.of(game)
                    .orElseThrow(
                        () -> new CannotTell("No piece of four tiles could be made out."))));
  }

  private static Survey play(Game game, FirstPiece first) {
    List<Moment> pushed =
        first.sideways().map(sideways -> pushBothWays(game, first, sideways)).orElse(List.of());
    Recording fall = letDown(game, first);
    List<Frame> frames = game.ending().before(fall.framesFrom(first.seen().tick()));
    Lattice lattice =
        first
            .cluster()
            .lattice()
            .fittedTo(
                Stream.concat(
                        Stream.concat(first.unattended().stream(), frames.stream())
                            .map(first::tilesBeneath),
                        pushed.stream().map(moment -> first.tilesIn(moment.frame())))
                    .flatMap(List::stream)
                    .toList());
    List<Position> pushes =
        pushed.stream()
            .map(
                moment ->
                    new Position(
                        moment,
                        Cells.of(first.tilesIn(moment.frame()).stream().map(lattice::cellAt))))
            .toList();
    Cells piece = first.cluster().cells();
    Well open = Well.around(first, lattice);
    Frame last = Streams.findLast(frames.stream()).orElse(first.seen().frame());
    int descent = frames.stream().mapToInt(first::descentIn).max().orElse(0);
    Cells landed = deepest(piece, open.read(last), descent);
    Cells reached = pushes.stream().map(Position::cells).reduce(piece, Cells::with);
    int floor =
        landed.isEmpty() ? piece.bottom() + descent : heap(landed, open.read(last)).bottom();
    Grid travelled =
        new Grid(
            reached.left(), Math.min(piece.top(), floor - Grid.ROWS + 1), reached.right(), floor);
    Optional<Grid> drawn = Outlines.in(first.seen().frame(), lattice, piece, travelled);
    Grid sides =
        pushes.size() == 2
                && pushes.stream().allMatch(push -> push.cells.form().equals(piece.form()))
            ? travelled
            : drawn.orElse(travelled);
    Well well =
        open.within(new Grid(sides.left(), drawn.orElse(travelled).top(), sides.right(), floor));
    boolean succeeded =
        frames.stream()
            .dropWhile(frame -> first.descentIn(frame) < descent)
            .map(well::read)
            .anyMatch(cells -> !cells.isEmpty() && cells.top() < piece.top() + descent - 1);
    boolean cutOff =
        frames.stream()
            .map(frame -> Cells.of(first.tilesBeneath(frame).stream().map(lattice::cellAt)))
            .filter(cells -> !cells.isEmpty() && cells.size() < Shape.CELLS)
            .anyMatch(cells -> drawn.filter(shown -> shown.bottom() == cells.bottom()).isPresent());
    return new Survey(
        first,
        well,
        drawn,
        pushes,
        new Position(fall.moment(last.tick()), landed),
        succeeded,
        cutOff);
  }

  /** The piece with what it lies on: the key that starts a game may have dropped an earlier one. */
  private static Cells heap(Cells landed, Cells filled) {
    Cells heap = filled.joinedTo(landed.stream().findAny().orElseThrow());
    return heap.size() <= 3 * Shape.CELLS ? heap : landed;
  }

  /** The lowest place at which the piece lies, no higher than it has been followed. */
  private static Cells deepest(Cells piece, Cells filled, int descent) {
    return IntStream.iterate(descent + Grid.ROWS, down -> down >= descent - 1, down -> down - 1)
        .mapToObj(down -> piece.moved(0, down))
        .filter(filled::holds)
        .findFirst()
        .orElse(Cells.NONE);
  }

  private static List<Moment> pushBothWays(
      Game game, FirstPiece first, FirstPiece.Sideways sideways) {
    Play play = game.stage().rewind(first.seen());
    Moment left = push(play, first, sideways, -PUSH);
    // A piece that is whole and has hardly fallen can go on to the other wall.
    boolean fresh =
        play.tick() - first.seen().tick() < Ticks.SECOND / 2
            && first.tilesIn(play.frame()).size() == Shape.CELLS;
    return List.of(
        left, push(fresh ? play : game.stage().rewind(first.seen()), first, sideways, PUSH));
  }

  private static Moment push(
      Play play, FirstPiece first, FirstPiece.Sideways sideways, int columns) {
    List<Integer> was = List.of();
    for (int push = 0; push < MOST_PUSHES; push++) {
      List<Integer> now =
          first.tilesIn(sideways.shift(play, columns)).stream().map(Box::x).toList();
      if (now.equals(was) || now.isEmpty()) {
        break;
      }
      was = now;
    }
    return play.photo();
  }

  /** Presses Down while that helps, and then leaves the piece alone until the next is due. */
  private static Recording letDown(Game game, FirstPiece first) {
    Play play = game.stage().rewind(first.seen());
    int descent = 0;
    int moved = play.tick();
    while (play.tick() - moved < STOPPED && play.tick() - first.seen().tick() < LONGEST_FALL) {
      if (play.tick() - moved < Runs.LOOK) {
        play.lookEvery(0).perform(Tempo.STEADY.tap(Key.DOWN)).lookAfter(2);
      } else {
        play.lookAfter(Runs.LOOK);
      }
      if (first.descentIn(play.frame()) > descent) {
        descent = first.descentIn(play.frame());
        moved = play.tick();
      }
    }
    return play.lookEvery(Ticks.SECOND)
        .runTo((play.tick() / Ticks.SECOND + 3) * Ticks.SECOND)
        .photo()
        .recording();
  }

  Grid grid() {
    return well.grid();
  }

  /**
   * Whether the piece went out of sight: below a well that shows too few rows, or behind a layer.
   */
  boolean floorIsHidden() {
    return landing.cells.isEmpty()
        && succeeded
        && (cutOff || drawn.filter(shown -> shown.rows() < Grid.ROWS).isPresent() || isCovered());
  }

  boolean isCovered() {
    return landing.moment.frame().marks().stream()
        .anyMatch(
            mark ->
                mark.paintedOver()
                    && Paint.of(mark).equals(well.piece())
                    && well.lattice().isCell(mark.box())
                    && drawn
                        .filter(shown -> shown.holds(well.lattice().cellAt(mark.box())))
                        .isPresent());
  }
}
