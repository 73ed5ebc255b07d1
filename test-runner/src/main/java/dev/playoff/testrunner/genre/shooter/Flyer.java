package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.Lists;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One thing in a shooter's sky, and its story. */
final class Flyer {
  private static final int SMALLEST_ENEMY = 12;
  private static final int FASTEST_DROP = 9;
  private static final int SHOT_RANGE = 80;

  /** Where it came from. */
  enum Origin {
    /** It was in the lower half of the screen when play began. */
    BACKDROP,
    /** The top of the screen, or the upper half when play began. */
    TOP,
    /** The place of an enemy that had just been killed. */
    WRECK,
    /** The place where a shot had just struck. */
    IMPACT,
    MID_AIR
  }

  /** What became of it. */
  enum Fate {
    FLYING,
    /** It vanished in mid-air when a shot reached it. */
    KILLED,
    /** It vanished at the ship. */
    TAKEN,
    /** It left the screen, or came to its edge. */
    LEFT,
    /** It vanished for no reason that was seen. */
    LOST
  }

  /**
   * A shot that reached it.
   *
   * @param tick the first look afterwards
   */
  record Strike(int tick, Gunfire.Path path) {}

  /**
   * Its meeting with the ship.
   *
   * @param squarely whether it went so deep that any hit box would count it
   */
  record Touch(int tick, boolean squarely) {}

  private final Track track;
  private final List<Strike> strikes = new ArrayList<>();
  private Origin origin;
  private Fate fate = Fate.FLYING;
  private Optional<Touch> touch = Optional.empty();
  private Optional<Breed> breed = Optional.empty();
  private Mark body;
  private boolean fired;
  private double fall;
  private int fallMeasuredAt = -1;

  Flyer(Track track, Origin origin) {
    this.track = track;
    this.origin = origin;
    body = track.body();
  }

  Track track() {
    return track;
  }

  Origin origin() {
    return origin;
  }

  Fate fate() {
    return fate;
  }

  Optional<Touch> touch() {
    return touch;
  }

  /** Empty until it is in full view. */
  Optional<Breed> breed() {
    return breed;
  }

  /** As it looked when it came into full view. */
  Mark body() {
    return breed.isPresent() ? body : track.last().thing().body();
  }

  Box box() {
    return track.last().box();
  }

  int born() {
    return track.first().tick();
  }

  int lastSeen() {
    return track.last().tick();
  }

  /**
   * The last look before its explosion, which is often followed for a while as if it were itself.
   */
  int lastIntact() {
    return Lists.reverse(track.sightings()).stream()
        .takeWhile(seen -> seen.tick() >= lastSeen() - Chronicle.DYING)
        .filter(seen -> Breed.alike(seen.thing().body(), body()))
        .findFirst()
        .orElse(track.last())
        .tick();
  }

  List<Strike> strikes() {
    return Collections.unmodifiableList(strikes);
  }

  int shotsMet() {
    return strikes.size();
  }

  /** At how many looks a shot had ended in it. */
  long stoppedShots() {
    return strikes.stream().filter(strike -> strike.path().stopped()).count();
  }

  /** A meteor may streak past a wreck, but nothing that is dropped falls so fast. */
  boolean wasDropped() {
    return origin == Origin.WRECK && track.descent() <= FASTEST_DROP * track.ticks();
  }

  /** Whether it came out of something larger that flew on, as an enemy's shot does. */
  boolean wasFired() {
    return fired && origin == Origin.MID_AIR && track.descent() > SHOT_RANGE && !isLoot();
  }

  void cameOutOfAnother() {
    fired = true;
  }

  boolean wasKilled() {
    return fate == Fate.KILLED;
  }

  boolean passedThrough() {
    return fate == Fate.LEFT && touch.filter(Touch::squarely).isPresent();
  }

  boolean isSizeable() {
    Box box = body().box();
    // A small picture from above is a figure, where a small shape is a shot or a star.
    boolean figure =
        origin == Origin.TOP
            && body().kind() == Mark.Kind.IMAGE
            && box.width() >= 8
            && box.height() >= 6
            && box.height() < 1.5 * box.width();
    return (figure || (box.width() >= SMALLEST_ENEMY && box.height() >= 8)) && body().alpha() >= 50;
  }

  /** Whether it is a drop, or the debris of an explosion. */
  boolean isLoot() {
    return breed.map(Breed::isLoot).orElseGet(this::wasDropped);
  }

  boolean isMortal() {
    return breed.filter(Breed::isMortal).isPresent();
  }

  boolean isScenery() {
    return breed.map(Breed::isScenery).orElse(origin == Origin.BACKDROP);
  }

  /** Whether it is something that a player would keep clear of. */
  boolean looksHarmful() {
    Mark now = track.last().thing().body();
    boolean spark = origin == Origin.IMPACT && (now.alpha() < 90 || now.box().longSide() < 12);
    return body().alpha() >= 50
        && !spark
        && !isLoot()
        && (isEnemyShot() || (now.box().longSide() >= 7 && !isScenery()));
  }

  /** Its usual speed downwards in pixels a tick, leaving out its entry, when it is cut off. */
  double fall() {
    if (fallMeasuredAt != lastSeen()) {
      fall = measureFall();
      fallMeasuredAt = lastSeen();
    }
    return fall;
  }

  private double measureFall() {
    List<Track.Sighting> seen = track.sightings();
    List<Track.Sighting> whole =
        seen.stream()
            .filter(one -> Math.abs(one.box().height() - body().box().height()) <= 2)
            .toList();
    List<Track.Sighting> used = whole.size() >= 3 ? whole : seen;
    Track.Sighting last = used.get(used.size() - 1);
    return (last.box().centreY() - used.get(0).box().centreY())
        / Math.max(1, last.tick() - used.get(0).tick());
  }

  void struck(Strike strike) {
    if (!strikes.isEmpty() && strikes.get(strikes.size() - 1).tick() == strike.tick()) {
      if (!strike.path().spent()) {
        return;
      }
      strikes.remove(strikes.size() - 1);
    }
    strikes.add(strike);
  }

  void touched(int tick, boolean squarely) {
    touch =
        Optional.of(
            new Touch(
                touch.map(Touch::tick).orElse(tick),
                squarely || touch.filter(Touch::squarely).isPresent()));
  }

  void droppedByWreck() {
    origin = Origin.WRECK;
  }

  void ended(Fate end) {
    fate = end;
  }

  /** Joins the breed that it looks like, or begins one. */
  void join(List<Breed> breeds) {
    List<Mark> bodies = track.sightings().stream().map(seen -> seen.thing().body()).toList();
    // A flash lasts for a look or two, and an entering body is cut off.
    body =
        Collections.max(
            bodies,
            Comparator.comparingLong(
                    (Mark one) ->
                        bodies.stream().filter(other -> other.colour() == one.colour()).count())
                .thenComparingInt(one -> one.box().area()));
    breed = breeds.stream().filter(known -> Breed.sameKind(known.sample(), body)).findFirst();
    if (breed.isEmpty()) {
      breed = Optional.of(new Breed(body, false));
      breeds.add(breed.get());
    }
    breed.get().add(this);
    fallMeasuredAt = -1;
  }

  /** By its breed, since the source of some is missed and a star may twinkle up beside an enemy. */
  boolean isEnemyShot() {
    return breed.filter(Breed::isFired).isPresent();
  }
}
