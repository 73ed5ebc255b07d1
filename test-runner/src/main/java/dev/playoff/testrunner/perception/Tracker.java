package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Follows things through the frames that it is shown, in order. */
public final class Tracker {
  private static final double TOP_SPEED = 20;
  private static final double TOP_SWERVE = 5;
  private static final int LOOKS_MISSED = 2;

  private final Box area;
  private final Predicate<Mark> wanted;
  private final List<Track> all = new ArrayList<>();
  private final List<Integer> ticks = new ArrayList<>();
  private final List<Track> open = new ArrayList<>();

  private record Match(Track track, int thing, double cost) {}

  public Tracker(Box area, Predicate<Mark> wanted) {
    this.area = area;
    this.wanted = wanted;
  }

  /** Frames that it has already been shown are passed over. */
  public Tracker follow(List<Frame> frames) {
    frames.stream().filter(frame -> frame.tick() > latestTick(0)).forEachOrdered(this::follow);
    return this;
  }

  public List<Track> all() {
    return Collections.unmodifiableList(all);
  }

  /** The things in the latest frame. */
  public List<Track> present() {
    return open.stream().filter(track -> track.last().tick() == latestTick(0)).toList();
  }

  /** Whether it has been missing for too long to be found again. */
  public boolean hasLost(Track track) {
    return track.last().tick() < latestTick(LOOKS_MISSED - 1);
  }

  private int latestTick(int back) {
    return ticks.size() > back ? ticks.get(ticks.size() - 1 - back) : -1;
  }

  private void follow(Frame frame) {
    List<Thing> things = Thing.in(frame, area, wanted);
    List<Match> matches = new ArrayList<>();
    for (Track track : open) {
      Box expected = track.expectedAt(frame.tick());
      for (int index = 0; index < things.size(); index++) {
        double cost =
            cost(track, expected, things.get(index).body(), frame.tick() - track.last().tick());
        if (cost < Double.MAX_VALUE) {
          matches.add(new Match(track, index, cost));
        }
      }
    }
    matches.sort(Comparator.comparingDouble(Match::cost));
    boolean[] taken = new boolean[things.size()];
    for (Match match : matches) {
      if (!taken[match.thing] && match.track.last().tick() < frame.tick()) {
        taken[match.thing] = true;
        match.track.add(new Track.Sighting(frame.tick(), things.get(match.thing)));
      }
    }
    ticks.add(frame.tick());
    open.removeIf(this::hasLost);
    for (int index = 0; index < things.size(); index++) {
      if (!taken[index]) {
        Track track = new Track(new Track.Sighting(frame.tick(), things.get(index)));
        open.add(track);
        all.add(track);
      }
    }
  }

  private double cost(Track track, Box expected, Mark now, int ticksPassed) {
    Mark was = track.last().thing().body();
    double distance = expected.distance(now.box());
    boolean sameShape = was.shape() == now.shape() && was.kind() == now.kind();
    double reach = 4 + ticksPassed * (track.ticks() == 0 ? TOP_SPEED : TOP_SWERVE);
    if (distance > reach) {
      return Double.MAX_VALUE;
    }
    double growth = Math.abs(Math.log((double) now.box().longSide() / was.box().longSide()));
    if (sameShape && was.colour() == now.colour()) {
      return growth < 0.7 || was.box().y() <= area.y() ? distance : Double.MAX_VALUE;
    }
    // A spinning coin or a beating wing changes its shape at every look, but not its colour.
    if (now.kind() == Mark.Kind.SHAPE
        && was.kind() == now.kind()
        && was.colour() == now.colour()
        && growth < 0.25) {
      return distance + 8;
    }
    // A flash or the next picture of an animation happens on the spot.
    boolean onTheSpot =
        distance < was.box().longSide() * 0.6 + (track.ticks() == 0 ? ticksPassed * 3 : 0);
    // A health bar is as long as the item that its enemy leaves, but it does not turn into it.
    double fattening = Math.abs(Math.log((double) now.box().shortSide() / was.box().shortSide()));
    boolean akin = was.colour() == now.colour() || fattening < 0.7 || was.box().y() <= area.y();
    return onTheSpot && akin && growth < 0.35 ? distance + (sameShape ? 10 : 25) : Double.MAX_VALUE;
  }
}
