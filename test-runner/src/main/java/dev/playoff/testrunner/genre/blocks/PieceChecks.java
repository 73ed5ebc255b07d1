package dev.playoff.testrunner.genre.blocks;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether the pieces fall, turn, and come in all shapes. */
final class PieceChecks {
  private PieceChecks() {}

  static Finding gravity(Game game) {
    Idling idling = Idling.of(game);
    if (idling.wasKilled()) {
      return Finding.hiddenBy(Desktop.RUNS);
    }
    Optional<FirstPiece> found = FirstPiece.of(game);
    if (found.isEmpty()) {
      return idling.isFrozen()
          ? Finding.hiddenBy(Desktop.RUNS)
          : Finding.blocked("No piece of four tiles could be made out.")
              .shows(idling.later(), "play", "In play");
    }
    if (FirstPiece.drifting(idling, 1).isEmpty() && FirstPiece.drifting(idling, -1).isPresent()) {
      Moment rising = FirstPiece.drifting(idling, -1).orElseThrow().seen();
      return Finding.fail("The piece moves up, not down.")
          .before(rising, "play", "The first piece")
          .after(
              rising.recording().moment(rising.tick() + 3 * Ticks.SECOND),
              "play",
              "Later, with no input");
    }
    FirstPiece first = found.get();
    Recording run = first.seen().recording();
    Optional<Frame> lower =
        first.unattended().stream().filter(frame -> first.descentIn(frame) >= 2).findFirst();
    int last = Streams.findLast(first.unattended().stream()).orElse(first.seen().frame()).tick();
    int watched = last - first.seen().tick();
    boolean hangs =
        watched >= FirstPiece.WATCH / 2
            && first.unattended().stream()
                .allMatch(frame -> first.tilesIn(frame).containsAll(first.cluster().tiles()));
    Finding finding;
    if (lower.isPresent()) {
      finding =
          Finding.pass("The piece falls with no input.")
              .measured("twoRowsIn", Ticks.inWords(lower.get().tick() - first.seen().tick()));
    } else if (hangs) {
      finding =
          Finding.fail("In %s with no input, the piece does not fall.", Ticks.inWords(watched));
    } else {
      finding = Finding.blocked("The piece was not seen to fall two rows.");
    }
    return finding
        .before(first.seen(), "play", "The first piece")
        .after(run.moment(lower.map(Frame::tick).orElse(last)), "play", "Later, with no input");
  }

  static Finding rotate(Game game) {
    Rotation rotation = Handling.of(game).rotation();
    if (rotation.before().isEmpty() || rotation.after().isEmpty()) {
      return Finding.blocked("No piece that a turn would change was seen with room to turn.");
    }
    Finding finding;
    if (rotation.tap().isPresent()) {
      List<Turn> deformed =
          Stacking.of(game).turns().stream()
              .filter(turn -> !turn.dealt().turns().contains(turn.landed().form()))
              .toList();
      if (deformed.size() >= 2) {
        return Finding.fail("Turning makes some pieces into other shapes.")
            .shows(deformed.get(0).aimed(), "play", "A piece after its turn");
      }
      finding = Finding.pass("%s turns the piece.", rotation.tried().get(0).label());
    } else if (Survey.of(game).pushes().isEmpty()) {
      return WellChecks.unsteered(game);
    } else {
      finding =
          Finding.fail("No key turns the piece.")
              .measured(
                  "tried",
                  rotation.tried().stream().map(Key::label).collect(Collectors.joining(", ")));
    }
    return finding
        .before(rotation.before().get().moment(), "play", "Before the key")
        .after(rotation.after().get().moment(), "play", "After " + rotation.tried().get(0).label());
  }

  static Finding pieces(Game game) {
    Stacking stacking = Stacking.of(game);
    List<Turn> turns = stacking.turns();
    if (turns.isEmpty()) {
      return Finding.blocked("The tester could not play a piece through to the next.");
    }
    Set<Shape> missing = stacking.missing();
    Finding finding;
    if (missing.isEmpty()) {
      finding = Finding.pass("All seven shapes are dealt.");
    } else if (turns.size() >= Stacking.MOST_PIECES) {
      finding =
          Finding.fail(
                  "Among %d pieces there is no %s.",
                  turns.size(),
                  missing.stream().map(Shape::name).collect(Collectors.joining(" and no ")))
              .worked(Shape.values().length - missing.size(), Shape.values().length);
    } else {
      finding =
          Finding.blocked(
              "%d shapes of 7 came in the %d pieces that could be played.",
              Shape.values().length - missing.size(), turns.size());
    }
    return finding.measured("pieces", turns.size()).seenAt(turns.get(turns.size() - 1).settled());
  }
}
