package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.ImmutableSet;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The keys that were tried on a piece that is not square, and what the one that turns it does.
 *
 * @param before the piece with room to turn; empty if no such piece was seen
 * @param after following the key that worked, or else the first that was tried
 * @param atWalls the piece after each turn against a wall and a push to it, the left wall first
 */
record Rotation(
    List<Key> tried,
    Optional<Survey.Position> before,
    Optional<Survey.Position> after,
    Optional<Action> tap,
    List<List<Survey.Position>> atWalls) {
  static final Rotation UNTRIED =
      new Rotation(List.of(), Optional.empty(), Optional.empty(), Optional.empty(), List.of());

  private static final int SEEDS = 6;
  private static final int MOST_LOWERINGS = 16;
  private static final List<Key> USUAL =
      List.of(
          Key.UP,
          Key.of('X'),
          Key.of('Z'),
          Key.of('W'),
          Key.SPACE,
          Key.of('E'),
          Key.of('K'),
          Key.of('R'),
          Key.SHIFT,
          Key.ENTER);

  static Rotation find(Game game, Survey survey, Handling handling) {
    List<Key> keys =
        Stream.of(
                List.of(Key.UP),
                NamedKeys.in(game.help(), Words.ROTATE),
                NamedKeys.in(game.files().readme(), Words.ROTATE),
                USUAL)
            .flatMap(List::stream)
            .distinct()
            .toList();
    Well well = survey.well();
    Optional<Survey.Position> before = roomyPiece(game, survey, handling);
    if (before.isEmpty()) {
      return UNTRIED;
    }
    Moment start = before.get().moment();
    Cells piece = before.get().cells();
    Optional<Survey.Position> firstTry = Optional.empty();
    for (Key key : keys) {
      Play play = game.stage().resume(start);
      for (Tempo tempo : ImmutableSet.of(handling.tempo(), Tempo.STEADY)) {
        Cells now = well.read(tempo.repeat(play, tempo.tap(key), 1)).summit();
        Optional<Survey.Position> after = Optional.of(new Survey.Position(play.now(), now));
        // A piece that is dropped or swapped gives way to another, which begins higher up.
        boolean inPlace =
            now.size() == piece.size()
                && now.bottom() >= piece.top()
                && well.read(play.frame()).size() == well.read(start.frame()).size();
        if (inPlace && Shape.of(now).equals(Shape.of(piece)) && !now.form().equals(piece.form())) {
          Action tap = tempo.tap(key);
          return new Rotation(
              List.of(key), before, after, Optional.of(tap), atWalls(game, survey, start, tap));
        }
        firstTry = firstTry.or(() -> after);
      }
    }
    return new Rotation(keys, before, firstTry, Optional.empty(), List.of());
  }

  /** One whose form tells a turn to the left from a turn to the right, if the dice allow. */
  private static Optional<Survey.Position> roomyPiece(Game game, Survey survey, Handling handling) {

    Optional<Survey.Position> found = Optional.empty();
    for (int seed = 1; seed <= SEEDS; seed++) {
      Play play = survey.first().redeal(game, seed);
      Cells piece = survey.well().read(play.lookAfter(1)).summit();
      for (int step = 0;
          step < MOST_LOWERINGS
              && (piece.isEmpty() || piece.top() < survey.grid().top() + Handling.HEADROOM);
          step++) {
        piece = survey.well().read(handling.lower(play, 1)).summit();
      }
      long forms = piece.turns().stream().distinct().count();
      if (Shape.of(piece).isPresent() && forms > 1 && piece.bottom() < survey.grid().bottom() - 2) {
        found = Optional.of(new Survey.Position(play.now(), piece));
        if (forms == 4) {
          break;
        }
      }
    }
    return found;
  }

  private static List<List<Survey.Position>> atWalls(
      Game game, Survey survey, Moment start, Action tap) {
    List<List<Survey.Position>> walls = new ArrayList<>();
    survey
        .first()
        .sideways()
        .ifPresent(
            sideways -> {
              for (int side : List.of(-1, 1)) {
                Play play = game.stage().rewind(start);
                sideways.shift(play, side * survey.grid().columns());
                List<Survey.Position> positions = new ArrayList<>();
                for (int turn = 0; turn < 3; turn++) {
                  Cells cells =
                      survey.well().read(sideways.shift(play.lookEvery(0).perform(tap), side * 3));
                  // A game may drop a tap that comes too soon after another.
                  if (cells.left() > survey.grid().left()
                      && cells.right() < survey.grid().right()) {
                    cells =
                        survey
                            .well()
                            .read(
                                sideways.shift(
                                    play.run(Runs.LOOK), side * survey.grid().columns()));
                  }
                  positions.add(new Survey.Position(play.now(), cells));
                }
                walls.add(positions);
              }
            });
    return walls;
  }

  /** How many taps take a piece to a form; negative if none do. */
  int tapsBetween(Cells piece, Cells form) {
    boolean clockwise =
        before
            .flatMap(was -> after.map(now -> was.cells().turned().equals(now.cells().form())))
            .orElse(true);
    return clockwise ? piece.turns().indexOf(form.form()) : form.turns().indexOf(piece.form());
  }
}
