package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The first piece of a game, known by its falling or by its obeying the keys.
 *
 * @param seen when all of it was in sight
 * @param sideways how it is moved; empty if no key moved it
 * @param unattended the frames that follow with no input
 */
record FirstPiece(
    Moment seen, Cluster cluster, Optional<Sideways> sideways, List<Frame> unattended) {
  static final int WATCH = 8 * Ticks.SECOND;

  /** Enough to show up a game that takes one key a frame from a queue. */
  private static final int TAPS = 3;

  /** A tap that moves the piece one column to each side. */
  record Sideways(Tempo tempo, Action left, Action right) {
    Frame shift(Play play, int columns) {
      return tempo.repeat(play, columns < 0 ? left : right, Math.abs(columns));
    }
  }

  private record Found(Optional<FirstPiece> piece) {}

  static Optional<FirstPiece> of(Game game) {
    return game.once(Found.class, () -> new Found(find(game))).piece();
  }

  private static Optional<FirstPiece> find(Game game) {
    Controls.Keys keys =
        KeyTrial.of(game).main().controls() instanceof Controls.Keys own ? own : Controls.ARROWS;
    Optional<FirstPiece> falling =
        drifting(Idling.of(game), 1).map(piece -> piece.tried(game, keys));
    // What falls and obeys no key may be decoration.
    return falling
        .filter(piece -> piece.sideways.isPresent())
        .or(() -> steered(game, keys))
        .or(() -> falling);
  }

  /**
   * The piece that moves in a game that is left alone, once it has begun to.
   *
   * @param direction 1 for down, -1 for up
   */
  static Optional<FirstPiece> drifting(Idling idling, int direction) {
    List<Frame> frames = idling.frames();
    List<Cluster> earlier = new ArrayList<>();
    for (int index = 0; index < frames.size(); index++) {
      Frame frame = frames.get(index);
      List<Cluster> clusters = Cluster.in(frame);
      for (Cluster cluster : clusters) {
        if (earlier.stream()
            .anyMatch(was -> !clusters.contains(was) && hasDrifted(was, cluster, direction))) {
          return Optional.of(
              new FirstPiece(
                  idling.recording().moment(frame.tick()),
                  cluster,
                  Optional.empty(),
                  frames.subList(index, frames.size())));
        }
      }
      clusters.stream().filter(cluster -> !earlier.contains(cluster)).forEach(earlier::add);
    }
    return Optional.empty();
  }

  private static boolean hasDrifted(Cluster was, Cluster now, int direction) {
    return Math.abs(was.box().x() - now.box().x()) <= 1
        && (now.box().y() - was.box().y()) * direction > now.lattice().down() * 0.8
        && was.resembles(now);
  }

  /** Where nothing falls, the piece may wait above the well, so it is pressed down first. */
  private static Optional<FirstPiece> steered(Game game, Controls.Keys keys) {
    Play play = game.stage().play().perform(game.way().action()).run(Runs.WATCH);
    List<Cluster> before = Cluster.in(Tempo.STEADY.repeat(play, Tempo.STEADY.tap(Key.DOWN), 3));
    for (Key key : List.of(keys.left(), keys.right())) {
      List<Cluster> after = Cluster.in(Tempo.SLOW.repeat(play, Tempo.SLOW.tap(key), 1));
      for (Cluster now : after) {
        if (before.stream()
            .anyMatch(
                was ->
                    !after.contains(was) && was.box().x() != now.box().x() && was.resembles(now))) {
          Moment seen = play.now();
          List<Frame> frames =
              play.lookEvery(Runs.LOOK).run(WATCH).recording().framesFrom(seen.tick());
          FirstPiece piece =
              new FirstPiece(seen, now, Optional.empty(), game.ending().before(frames));
          // What goes on sideways with no key is traffic.
          return Optional.of(piece)
              .filter(still -> still.shiftIn(play.recording().at(seen.tick() + 2 * Runs.LOOK)) == 0)
              .map(still -> still.tried(game, keys));
        }
      }
    }
    return Optional.empty();
  }

  /** With the briskest tempo at which each tap moves it one column. */
  private FirstPiece tried(Game game, Controls.Keys keys) {
    Optional<Sideways> found = Optional.empty();
    for (Tempo tempo : Tempo.values()) {
      Play play = game.stage().rewind(seen);
      double there = shiftIn(tempo.repeat(play, tempo.tap(keys.left()), TAPS));
      double back = shiftIn(tempo.repeat(play, tempo.tap(keys.right()), TAPS)) - there;
      double leftwards = Math.abs(there) >= Math.abs(back) ? -there : back;
      if (Math.abs(leftwards) > 0.7) {
        found =
            Optional.of(
                new Sideways(
                    tempo,
                    tempo.tap(keys.towards(-leftwards)),
                    tempo.tap(keys.towards(leftwards))));
      }
      if (Math.abs(Math.abs(leftwards) - TAPS) < 0.2) {
        break;
      }
    }
    return new FirstPiece(seen, cluster, found, unattended);
  }

  /** A new game, up to the moment at which this one showed its first piece. */
  Play redeal(Game game, int seed) {
    return game.stage().play(seed).perform(seen.recording().inputs(0, seen.tick()));
  }

  private double shiftIn(Frame frame) {
    int left = cluster.box().x();
    return (tilesIn(frame).stream().mapToInt(Box::x).min().orElse(left) - left)
        / cluster.lattice().across();
  }

  /** Its tiles in a later frame. A preview in the same paint stays where it was. */
  List<Box> tilesIn(Frame frame) {
    List<Box> fixed = new ArrayList<>(cluster.alikeIn(seen.frame()));
    fixed.removeAll(cluster.tiles());
    return cluster.alikeIn(frame).stream().filter(tile -> !fixed.contains(tile)).toList();
  }

  /** The same, where it has not been moved sideways. */
  List<Box> tilesBeneath(Frame frame) {
    return tilesIn(frame).stream()
        .filter(tile -> tile.gapAcross(cluster.box()) < -tile.width() / 2)
        .toList();
  }

  /** How many rows it has come down by a later frame. */
  int descentIn(Frame frame) {
    int bottom = cluster.box().bottom();
    int now = tilesBeneath(frame).stream().mapToInt(Box::bottom).max().orElse(bottom);
    return (int) Math.round((now - bottom) / cluster.lattice().down());
  }
}
