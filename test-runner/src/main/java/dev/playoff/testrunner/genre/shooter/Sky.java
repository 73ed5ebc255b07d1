package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.perception.Tracker;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What happens in a recording of a shooter, up to the end of the game: who flies about, who is hit,
 * who dies and who meets the ship.
 */
final class Sky {
  /** The ticks from one look to the next. */
  static final int LOOK = 6;

  private final Craft craft;
  private final Recording recording;
  private final Gunfire gunfire;
  private final Tracker tracker;
  private final Chronicle chronicle;
  private final List<Frame> frames = new ArrayList<>();
  private final NavigableMap<Integer, Box> shipPlaces = new TreeMap<>();

  /**
   * What is translucent when play begins is cloud, which would swallow the enemies that cross it.
   */
  private final Set<Tint> haze = new HashSet<>();

  private Optional<Frame> end = Optional.empty();
  private Box ship;
  private int tick;

  private record Tint(int colour, int alpha) {
    static Tint of(Mark mark) {
      return new Tint(mark.colour(), mark.alpha());
    }
  }

  Sky(Craft craft, Recording recording) {
    this.craft = craft;
    this.recording = recording;
    Box area = craft.area();
    ship = craft.player().map(Player::box).orElse(new Box(area.across(0.5), area.down(0.85), 1, 1));
    gunfire = new Gunfire(craft.weapon(), area);
    tracker = new Tracker(area, mark -> true);
    chronicle = new Chronicle(craft, tracker, shipPlaces);
    tick = craft.began();
    watch();
  }

  /** The ship's own parts, and whatever surrounds it. */
  private boolean isOnShip(Mark mark) {
    return craft.player().isPresent()
        && mark.box().gap(ship) < 4
        && (craft.player().get().looks().contains(mark.look())
            || (mark.box().distance(ship) < 12 && mark.box().longSide() > ship.longSide()));
  }

  /** Takes in the frames that have been recorded since the last time. */
  void watch() {
    for (Frame frame : recording.framesFrom(tick + 1)) {
      if (end.isEmpty() && craft.ending().in(frame).isPresent()) {
        end = Optional.of(frame);
      }
      if (end.isPresent()) {
        return;
      }
      int passed = frame.tick() - tick;
      tick = frame.tick();
      if (frames.isEmpty()) {
        frame.marks().stream()
            .filter(mark -> mark.kind() != Mark.Kind.IMAGE && mark.alpha() < 80)
            .map(Tint::of)
            .forEach(haze::add);
      }
      frames.add(frame);
      Optional<Box> seen = craft.player().flatMap(player -> player.in(frame, ship));
      ship = seen.orElse(ship);
      seen.ifPresent(place -> shipPlaces.put(tick, place));
      chronicle.strike(gunfire.watch(frame, ship, Math.min(passed, 2 * LOOK)), tick);
      tracker.follow(
          List.of(
              Sprites.fuse(
                  frame,
                  mark ->
                      !gunfire.isShot(mark) && !isOnShip(mark) && !haze.contains(Tint.of(mark)))));
      chronicle.update(tick, passed);
    }
  }

  Craft craft() {
    return craft;
  }

  Recording recording() {
    return recording;
  }

  Gunfire gunfire() {
    return gunfire;
  }

  /** The frames of play. */
  List<Frame> frames() {
    return Collections.unmodifiableList(frames);
  }

  /** The tick of the last frame of play. */
  int tick() {
    return tick;
  }

  /** How long play has lasted. */
  int ticks() {
    return tick - craft.began();
  }

  /** The first sight of the ending. */
  Optional<Frame> end() {
    return end;
  }

  Box ship() {
    return ship;
  }

  /** Where the ship was at each look that showed it. */
  NavigableMap<Integer, Box> shipPlaces() {
    return Collections.unmodifiableNavigableMap(shipPlaces);
  }

  List<Flyer> flyers() {
    return chronicle.all();
  }

  /** What is in the air now. */
  List<Flyer> present() {
    return chronicle.present(tick);
  }

  List<Breed> breeds() {
    return chronicle.breeds();
  }

  Moment moment(int at) {
    return recording.moment(at);
  }

  /** A moment of this span that was photographed in flight, which saves a replay. */
  Optional<Moment> photographed(int from, int to) {
    return recording.frames(from, to).stream()
        .filter(frame -> recording.photo(frame.tick()).isPresent())
        .findFirst()
        .map(frame -> moment(frame.tick()));
  }

  /** Whether the ship has gone and come back, as it does when a life is lost. */
  boolean hasRespawned() {
    return shipPlaces.keySet().stream()
        .map(at -> Optional.ofNullable(shipPlaces.higherKey(at)).orElse(at) - at)
        .anyMatch(gone -> gone >= 5 * LOOK);
  }

  /** Whether only pixels could be read, so that much may have been missed. */
  boolean isBlurred() {
    return recording.at(tick).marks().stream().anyMatch(mark -> mark.kind() == Mark.Kind.BLOB);
  }
}
