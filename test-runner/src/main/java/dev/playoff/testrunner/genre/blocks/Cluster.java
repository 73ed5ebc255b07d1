package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Four tiles of one paint, side by side: a piece, its ghost or its preview.
 *
 * @param gap the space between two tiles, in pixels
 */
record Cluster(Paint paint, List<Box> tiles, double gap) {
  /** A ghost is fainter than its piece, and a highlight smaller. */
  static final Comparator<Cluster> BOLDEST_FIRST =
      Comparator.comparingInt((Cluster cluster) -> -Math.min(cluster.paint.alpha(), 70))
          .thenComparing(cluster -> cluster.paint.outline())
          .thenComparingInt(cluster -> -cluster.tiles.get(0).area())
          .thenComparingInt(cluster -> cluster.box().y());

  private static final int MOST_OF_A_PAINT = 60;

  static List<Cluster> in(Frame frame) {
    return among(Paint.tilesIn(frame));
  }

  static List<Cluster> among(Stream<Mark> tiles) {
    Map<Paint, Set<Box>> byPaint = new LinkedHashMap<>();
    tiles.forEach(
        tile ->
            byPaint
                .computeIfAbsent(Paint.of(tile), paint -> new LinkedHashSet<>())
                .add(tile.box()));
    List<Cluster> clusters = new ArrayList<>();
    byPaint.forEach(
        (paint, boxes) -> {
          while (boxes.size() >= Shape.CELLS && boxes.size() <= MOST_OF_A_PAINT) {
            List<Box> joined = takeJoined(boxes);
            if (joined.size() == Shape.CELLS) {
              clusters.add(new Cluster(paint, joined, joined.get(0).gap(joined.get(1))));
            }
          }
        });
    return clusters.stream()
        .filter(cluster -> Shape.of(cluster.cells()).isPresent())
        .sorted(BOLDEST_FIRST)
        .toList();
  }

  private static List<Box> takeJoined(Set<Box> boxes) {
    List<Box> joined = new ArrayList<>(List.of(boxes.iterator().next()));
    boxes.remove(joined.get(0));
    for (int index = 0; index < joined.size(); index++) {
      Box tile = joined.get(index);
      List<Box> neighbours = boxes.stream().filter(other -> adjoin(tile, other)).toList();
      neighbours.forEach(boxes::remove);
      joined.addAll(neighbours);
    }
    return joined;
  }

  private static boolean adjoin(Box one, Box other) {
    boolean inLine = Math.abs(one.x() - other.x()) <= 1 || Math.abs(one.y() - other.y()) <= 1;
    int gap = one.gap(other);
    return inLine
        && isSized(one, other)
        && gap >= -one.shortSide() / 4
        && gap <= one.shortSide() / 2;
  }

  private static boolean isSized(Box one, Box other) {
    return Math.abs(one.width() - other.width()) <= 2
        && Math.abs(one.height() - other.height()) <= 2;
  }

  Box box() {
    return tiles.stream().reduce(Box::union).orElseThrow();
  }

  /** The lattice whose origin is the first tile. */
  Lattice lattice() {
    Box tile = tiles.get(0);
    return new Lattice(tile.centreX(), tile.centreY(), tile.width() + gap, tile.height() + gap);
  }

  Cells cells() {
    return Cells.of(tiles.stream().map(lattice()::cellAt));
  }

  /** The tiles in a frame that are drawn as these are. */
  List<Box> alikeIn(Frame frame) {
    return Paint.tilesIn(frame)
        .filter(mark -> Paint.of(mark).equals(paint) && isSized(mark.box(), tiles.get(0)))
        .map(Mark::box)
        .distinct()
        .toList();
  }

  /** Whether another is this one, here or elsewhere. */
  boolean resembles(Cluster other) {
    return paint.equals(other.paint)
        && isSized(tiles.get(0), other.tiles.get(0))
        && cells().form().equals(other.cells().form());
  }
}
