package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.ImmutableSet;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a piece is turned, lowered and dropped, found by trying the usual keys.
 *
 * @param lowering brings the piece down a little; at worst by waiting
 * @param rowsPerLowering how far, at most
 */
record Handling(
    Tempo tempo, Action lowering, int rowsPerLowering, Rotation rotation, Optional<Action> drop) {
  /** A piece needs this many rows above it to turn in full view. */
  static final int HEADROOM = 2;

  private static final int PLUNGE = 8;

  static Handling of(Game game) {
    return game.once(Handling.class, () -> play(game, Survey.of(game)));
  }

  private static Handling play(Game game, Survey survey) {
    FirstPiece first = survey.first();
    Tempo brisk = first.sideways().map(FirstPiece.Sideways::tempo).orElse(Tempo.STEADY);
    Optional<Action> drop = Optional.empty();
    Action lowering = Action.waiting(Ticks.SECOND / 2);
    int rows = 2;
    for (Tempo tempo : brisk.orSlower()) {
      Action tap = tempo.tap(Key.DOWN);
      Play play = game.stage().rewind(first.seen());
      int once = first.descentIn(tempo.repeat(play, tap, 1));
      if (once >= PLUNGE) {
        drop = Optional.of(tap);
        break;
      }
      int thrice = first.descentIn(tempo.repeat(play, tap, 2));
      if (thrice >= 3) {
        lowering = tap;
        rows = (thrice + 2) / 3;
        break;
      }
    }
    Handling plain = new Handling(brisk, lowering, rows, Rotation.UNTRIED, drop);
    Rotation rotation = Rotation.find(game, survey, plain);
    return new Handling(
        brisk, lowering, rows, rotation, drop.or(() -> findDrop(game, survey, brisk)));
  }

  private static Optional<Action> findDrop(Game game, Survey survey, Tempo brisk) {
    FirstPiece first = survey.first();
    Cells landed = survey.landing().cells();
    List<Key> keys =
        Stream.concat(Stream.of(Key.SPACE), NamedKeys.in(game.help(), Words.DROP).stream())
            .distinct()
            .limit(3)
            .toList();
    for (Key key : keys) {
      for (Tempo tempo : ImmutableSet.of(brisk, Tempo.SLOW)) {
        Play play = game.stage().rewind(first.seen()).perform(tempo.tap(key));
        Cells filled = survey.well().read(play.lookAfter(18));
        if (play.broken()) {
          break;
        }
        if (!landed.isEmpty()
            && filled.holds(landed)
            && !survey.well().read(first.seen().frame()).holds(landed)) {
          return Optional.of(tempo.tap(key));
        }
      }
    }
    return Optional.empty();
  }

  /** Brings the piece down by about so many rows, and looks. */
  Frame lower(Play play, int rows) {
    return tempo.repeat(play, lowering, Math.max(1, rows / rowsPerLowering));
  }
}
