package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where to try to build: on marked plots, beside the enemies' way, or in their lanes. */
final class Spots {
  private static final int STEP = 20;
  private static final int RANGE = 115;
  private static final int APART = 46;
  private static final int MOST = 48;

  private final Box area;
  private final List<Track> marchers;

  /** The points that enemies pass, each with its weight. */
  private final Map<Box, Double> way = new LinkedHashMap<>();

  private Spots(Scouting scouting) {
    area = scouting.area();
    marchers = scouting.marchers();
    double longest = marchers.stream().mapToInt(Track::ticks).max().orElse(1);
    for (Track track : marchers) {
      for (Track.Sighting sighting : track.sightings()) {
        Box point =
            point(
                Math.rint(sighting.box().centreX() / STEP) * STEP,
                Math.rint(sighting.box().centreY() / STEP) * STEP);
        // Stopped early, an enemy is plainly killed, and has not just arrived.
        way.putIfAbsent(point, 1.5 - (sighting.tick() - track.first().tick()) / longest);
      }
    }
  }

  /** The best of each sort in turn, since the game's sort is not known. */
  static List<Box> of(Scouting scouting) {
    Spots spots = new Spots(scouting);
    List<List<Box>> sorts =
        List.of(
            spots.lanes(),
            spots.ranked(spots.plots(scouting.scenery())),
            spots.ranked(spots.verge()));
    return IntStream.range(0, MOST)
        .boxed()
        .flatMap(
            rank -> sorts.stream().filter(sort -> rank < sort.size()).map(sort -> sort.get(rank)))
        .filter(spot -> spots.area.holdsCentreOf(spot))
        .toList();
  }

  private static Box point(double x, double y) {
    return new Box((int) x, (int) y, 0, 0);
  }

  private double distanceToWay(Box spot) {
    return way.keySet().stream().mapToDouble(spot::distance).min().orElse(APART);
  }

  private Stream<Box> verge() {
    return IntStream.range(1, area.width() / STEP)
        .boxed()
        .flatMap(
            column ->
                IntStream.range(1, area.height() / STEP)
                    .mapToObj(
                        row -> point(area.x() + column * STEP + 3, area.y() + row * STEP + 3)))
        .filter(spot -> Math.abs(distanceToWay(spot) - 62) < 20);
  }

  /** Marks of a tower's size, of which there are several but not a whole floor. */
  private Stream<Box> plots(Frame scenery) {
    Map<Mark.Look, List<Box>> byLook =
        scenery.marks().stream()
            .filter(
                mark ->
                    mark.graphic()
                        && mark.box().shortSide() >= 22
                        && mark.box().longSide() <= Math.min(110, 1.6 * mark.box().shortSide()))
            .collect(
                Collectors.groupingBy(
                    Mark::look,
                    LinkedHashMap::new,
                    Collectors.mapping(Mark::box, Collectors.toList())));
    return byLook.values().stream()
        .filter(boxes -> boxes.size() >= 3 && boxes.size() <= 30)
        .flatMap(List::stream)
        .map(box -> point(box.centreX(), box.centreY()))
        .filter(spot -> distanceToWay(spot) > STEP && distanceToWay(spot) < 1.5 * RANGE);
  }

  /** Where enemies cross the field in several straight lines: near the end of each. */
  private List<Box> lanes() {
    List<Track> level =
        marchers.stream().filter(track -> Math.abs(track.descent()) < STEP / 2.0).toList();
    List<Box> rows = apart(level.stream().map(track -> point(0, track.last().box().centreY())));
    if (level.size() < marchers.size() * 0.8 || rows.size() < 2) {
      return List.of();
    }
    boolean leftwards = level.get(0).last().box().x() < level.get(0).first().box().x();
    return Stream.of(0.25, 0.35, 0.15, 0.45, 0.55)
        .flatMap(
            part ->
                rows.stream().map(row -> point(area.across(leftwards ? part : 1 - part), row.y())))
        .toList();
  }

  private List<Box> ranked(Stream<Box> spots) {
    Map<Box, Double> worth = new LinkedHashMap<>();
    spots.forEach(spot -> worth.put(spot, way.isEmpty() ? -spot.distance(area) : cover(spot)));
    return apart(
        worth.keySet().stream()
            .sorted(Comparator.comparingDouble(spot -> -worth.getOrDefault(spot, 0.0))));
  }

  private double cover(Box spot) {
    return way.entrySet().stream()
        .filter(point -> point.getKey().distance(spot) < RANGE)
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  private static List<Box> apart(Stream<Box> spots) {
    List<Box> chosen = new ArrayList<>();
    spots.forEachOrdered(
        spot -> {
          if (chosen.size() < MOST
              && chosen.stream().allMatch(other -> other.distance(spot) >= APART)) {
            chosen.add(spot);
          }
        });
    return chosen;
  }
}
