package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.perception.Tracker;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Follows what moves over the scenery of a defence game. */
final class Field {
  private static final int LARGEST = 170;
  private static final int SMALLEST_ENEMY = 8;
  private static final int LEAST_MARCH = 30;
  private static final double TOP_PACE = 5;

  private final Tracker tracker;
  private int seenUpTo;

  /**
   * @param scenery a frame from before the battle
   */
  Field(Box area, Frame scenery, Predicate<Mark> wanted) {
    Set<Mark> fixed = new HashSet<>(scenery.marks());
    tracker =
        new Tracker(
            area,
            mark ->
                mark.alpha() >= 40
                    && mark.box().longSide() <= LARGEST
                    && wanted.test(mark)
                    && !fixed.contains(mark));
    seenUpTo = scenery.tick();
  }

  Field follow(List<Frame> frames) {
    tracker.follow(frames);
    return this;
  }

  /** Catches up with a play. */
  Field follow(Play play) {
    follow(play.recording().framesFrom(seenUpTo));
    seenUpTo = play.tick();
    return this;
  }

  List<Track> all() {
    return tracker.all();
  }

  List<Track> present() {
    return tracker.present();
  }

  boolean hasLost(Track track) {
    return tracker.hasLost(track);
  }

  /** What has gone some way at an enemy's pace, for long enough not to be a spark. */
  List<Track> marchers() {
    return all().stream().filter(track -> track.ticks() >= 80 && marches(track)).toList();
  }

  static boolean marches(Track track) {
    Box body = track.body().box();
    return body.shortSide() >= SMALLEST_ENEMY
        && body.longSide() < 3 * body.shortSide()
        && track.first().box().distance(track.last().box())
            >= Math.min(LEAST_MARCH, 4 + track.ticks() / 4)
        && length(track) < TOP_PACE * track.ticks();
  }

  /** How far it has gone, round every bend. */
  static double length(Track track) {
    List<Track.Sighting> all = track.sightings();
    return IntStream.range(1, all.size())
        .mapToDouble(index -> all.get(index).box().distance(all.get(index - 1).box()))
        .sum();
  }
}
