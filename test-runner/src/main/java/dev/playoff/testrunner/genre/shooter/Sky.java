package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.perception.Tracker;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Recording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** What happens in a shooter's play: who flies about, who is hit, who dies and who collides. */
public final class Sky {
  private static final int SMALLEST_ENEMY = 13;
  private static final int SHORTEST_LIFE = 18;

  /** How long after a hit an enemy may take to explode. */
  private static final int DYING = 36;

  private final Box area;
  private final Optional<Player> player;
  private final Optional<Weapon> weapon;
  private final Tracker tracker;
  private final Map<Track, List<Integer>> hits = new LinkedHashMap<>();
  private final Map<Track, Integer> touches = new LinkedHashMap<>();
  private final NavigableMap<Integer, Box> shipPlaces = new TreeMap<>();
  private Box ship;
  private int tick;

  Sky(Box area, Optional<Player> player, Optional<Weapon> weapon) {
    this.area = area;
    this.player = player;
    this.weapon = weapon;
    ship = player.map(Player::box).orElse(new Box(area.across(0.5), area.down(0.85), 1, 1));
    tracker = new Tracker(area, mark -> !isShot(mark) && !isShip(mark));
  }

  private boolean isShot(Mark mark) {
    return weapon.isPresent() && weapon.get().fired(mark);
  }

  private boolean isShip(Mark mark) {
    return player.isPresent() && player.get().looks().contains(mark.look());
  }

  /** Takes in the frames that have been recorded since the last time. */
  void watch(Recording recording, int began) {
    for (Frame frame : recording.framesFrom(Math.max(began, tick + 1))) {
      int passed = frame.tick() - tick;
      tick = frame.tick();
      ship = player.flatMap(known -> known.in(frame, ship)).orElse(ship);
      shipPlaces.put(tick, ship);
      tracker.follow(List.of(frame));
      int flight = (int) (weapon.map(Weapon::speed).orElse(0.0) * Math.min(passed, 12));
      List<Box> paths =
          frame.marks().stream()
              .filter(this::isShot)
              .map(shot -> shot.box().union(shot.box().moved(0, -flight)))
              .toList();
      for (Track track : targets()) {
        Box body = track.last().box();
        if (paths.stream()
            .anyMatch(path -> path.gap(body.union(track.expectedAt(tick + passed))) < 2)) {
          hits.computeIfAbsent(track, any -> new ArrayList<>()).add(tick);
        }
        if (body.union(track.expectedAt(tick + passed / 2)).gap(ship) < -2
            && track.first().box().gap(ship) > 20) {
          touches.putIfAbsent(track, tick);
        }
      }
    }
  }

  public Box ship() {
    return ship;
  }

  /** What is in the air now and could be an enemy. */
  public List<Track> targets() {
    return tracker.present().stream().filter(Sky::couldBeEnemy).toList();
  }

  /** All that has been in the air and could be an enemy. */
  public List<Track> all() {
    return tracker.all().stream().filter(Sky::couldBeEnemy).toList();
  }

  private static boolean couldBeEnemy(Track track) {
    Mark body = track.body();
    return body.box().longSide() >= SMALLEST_ENEMY
        && body.box().shortSide() >= 8
        && body.alpha() >= 50
        && track.ticks() >= SHORTEST_LIFE
        && track.hasMoved();
  }

  /** What else is in the air now, such as the enemies' shots. */
  List<Track> missiles() {
    return tracker.present().stream()
        .filter(
            track ->
                !couldBeEnemy(track)
                    && track.speedDown() > 1.5
                    && !track.body().speck()
                    && track.body().alpha() >= 80)
        .toList();
  }

  /** Those that vanished in mid-air just after a shot had reached them. */
  public List<Track> kills() {
    return hits.entrySet().stream()
        .filter(entry -> tracker.hasLost(entry.getKey()))
        .filter(
            entry ->
                entry.getKey().last().tick() - entry.getValue().get(entry.getValue().size() - 1)
                    <= DYING)
        .map(Map.Entry::getKey)
        .filter(this::endedInMidAir)
        .toList();
  }

  private boolean endedInMidAir(Track track) {
    Box next = track.expectedAt(track.last().tick() + 12);
    Box shipThen = shipPlaces.getOrDefault(track.last().tick(), ship);
    return area.holdsCentreOf(next) && next.centreY() < shipThen.y() && next.gap(shipThen) > 10;
  }

  /** Those that a shot reached, whatever came of it, with the ticks at which one did. */
  public Map<Track, List<Integer>> hits() {
    return Collections.unmodifiableMap(hits);
  }

  /** Those that flew into the player, with the tick at which they did. */
  public Map<Track, Integer> touches() {
    return Collections.unmodifiableMap(touches);
  }
}
