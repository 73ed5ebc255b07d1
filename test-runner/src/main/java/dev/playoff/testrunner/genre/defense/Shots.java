package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How shots fly, as seen when the trigger was pulled with the mouse at rest.
 *
 * @param speed in pixels a tick
 * @param fall by how much to aim high, in pixels a tick squared; 0 where the game does that itself
 */
record Shots(Set<Mark.Look> looks, Box origin, double speed, double fall) {
  private static final int LEAST_FLIGHT = 90;
  private static final double LEAST_SPEED = 2.2;
  private static final int ON_TARGET = 30;

  /** Empty unless at least two things flew that the twin lacks. */
  static Optional<Shots> among(List<Track> tracks, Box aim) {
    List<Track> flown =
        tracks.stream()
            .filter(
                track ->
                    track.sightings().size() >= 3
                        && track.first().box().distance(track.last().box()) >= LEAST_FLIGHT)
            .filter(track -> Field.length(track) >= LEAST_SPEED * track.ticks())
            .toList();
    if (flown.stream().map(track -> track.first().tick()).distinct().count() < 2) {
      return Optional.empty();
    }
    Track longest = flown.stream().max(Comparator.comparingInt(Track::ticks)).orElseThrow();
    List<Track.Sighting> path = longest.sightings();
    Track.Sighting first = path.get(0);
    Track.Sighting middle = path.get(path.size() / 2);
    double early =
        (middle.box().centreY() - first.box().centreY()) / (middle.tick() - first.tick());
    double fall =
        2 * (longest.descent() / longest.ticks() - early) / (longest.last().tick() - middle.tick());
    boolean arrives = path.stream().anyMatch(sighting -> sighting.box().distance(aim) < ON_TARGET);
    return Optional.of(
        new Shots(
            flown.stream().map(track -> track.body().look()).collect(Collectors.toSet()),
            first.box(),
            first.box().distance(path.get(2).box()) / (path.get(2).tick() - first.tick()),
            arrives ? 0 : Math.max(0, fall)));
  }

  /** Where to point, so that a shot meets an enemy that goes on as it does. */
  Box aimAt(Track enemy, int now) {
    Box aim = enemy.last().box();
    for (int round = 0; round < 4; round++) {
      double flight = Math.min(2 * Ticks.SECOND, origin.distance(aim) / speed);
      aim = enemy.expectedAt(now + (int) flight).moved(0, -fall * flight * flight / 2);
    }
    return aim;
  }

  boolean include(Track track) {
    return looks.contains(track.body().look());
  }
}
