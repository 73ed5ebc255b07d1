package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.Lists;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.perception.Tracker;
import dev.playoff.testrunner.recording.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the flyers' stories, look by look. */
final class Chronicle {
  /** How long after a hit an enemy may take to explode. */
  static final int DYING = 36;

  /** How long after a kill or a hit its drops and sparks may first be seen. */
  private static final int AFTERMATH = 18;

  private final Craft craft;
  private final Box area;
  private final Tracker tracker;
  private final NavigableMap<Integer, Box> shipPlaces;
  private final List<Flyer> all = new ArrayList<>();
  private final List<Flyer> open = new ArrayList<>();
  private final List<Breed> breeds = new ArrayList<>();
  private final List<Flyer> wrecks = new ArrayList<>();
  private final List<Flyer.Strike> impacts = new ArrayList<>();
  private int looks;

  Chronicle(Craft craft, Tracker tracker, NavigableMap<Integer, Box> shipPlaces) {
    this.craft = craft;
    this.tracker = tracker;
    this.shipPlaces = shipPlaces;
    area = craft.area();
    craft.loot().forEach(sample -> breeds.add(new Breed(sample, true)));
  }

  List<Flyer> all() {
    return Collections.unmodifiableList(all);
  }

  List<Breed> breeds() {
    return Collections.unmodifiableList(breeds);
  }

  List<Flyer> present(int tick) {
    return open.stream().filter(flyer -> flyer.lastSeen() == tick).toList();
  }

  /** A spent shot has struck the first thing in its way; one that flies on has passed them all. */
  void strike(List<Gunfire.Path> paths, int tick) {
    List<Flyer> targets =
        open.stream()
            .filter(flyer -> flyer.lastSeen() >= tick - 2 * Sky.LOOK && flyer.isSizeable())
            .filter(flyer -> !flyer.isLoot() && flyer.origin() != Flyer.Origin.IMPACT)
            .toList();
    for (Gunfire.Path path : paths) {
      Flyer.Strike strike = new Flyer.Strike(tick, path);
      Stream<Flyer> met = targets.stream().filter(flyer -> way(flyer, tick).gap(path.box()) < 0);
      if (path.spent()) {
        met.min(Comparator.comparingDouble(flyer -> unlikelihood(flyer, path, tick)))
            .ifPresent(flyer -> flyer.struck(strike));
        impacts.add(strike);
      } else {
        // What is still coming in is often safe from shots.
        met.filter(flyer -> flyer.box().y() > area.y() + 8).forEach(flyer -> flyer.struck(strike));
      }
    }
  }

  private static double unlikelihood(Flyer flyer, Gunfire.Path path, int tick) {
    return Math.max(-14, way(flyer, tick).gapAcross(path.box())) * 10.0
        - flyer.box().bottom()
        + (flyer.isScenery() ? 1000 : 0);
  }

  private static Box way(Flyer flyer, int tick) {
    return flyer.box().union(flyer.track().expectedAt(tick));
  }

  /** After the tracker has been shown the frame. */
  void update(int tick, int passed) {
    looks++;
    impacts.removeIf(impact -> impact.tick() < tick - Sky.LOOK);
    for (Track track : tracker.all().subList(all.size(), tracker.all().size())) {
      Flyer flyer = new Flyer(track, origin(track.first().box()));
      if (open.stream().anyMatch(other -> couldFire(other, flyer))) {
        flyer.cameOutOfAnother();
      }
      all.add(flyer);
      open.add(flyer);
    }
    Box ship = shipPlaces.get(tick);
    for (Flyer flyer : open) {
      boolean lost = tracker.hasLost(flyer.track());
      if (flyer.breed().isEmpty() && (lost ? flyer.isSizeable() : isInFullView(flyer.track()))) {
        flyer.join(breeds);
      }
      if (lost) {
        close(flyer, passed);
      } else if (ship != null && flyer.lastSeen() == tick) {
        meet(flyer, ship, tick);
      }
    }
    Set<Breed> active =
        open.stream().flatMap(flyer -> flyer.breed().stream()).collect(Collectors.toSet());
    open.removeIf(flyer -> flyer.fate() != Flyer.Fate.FLYING);
    wrecks.removeIf(wreck -> wreck.lastSeen() < tick - 2 * AFTERMATH);
    wrecks.forEach(this::scatter);
    active.forEach(Breed::review);
  }

  private Flyer.Origin origin(Box place) {
    if (looks == 1) {
      return place.centreY() > area.down(0.62) ? Flyer.Origin.BACKDROP : Flyer.Origin.TOP;
    }
    if (place.y() <= area.y() + 8) {
      return Flyer.Origin.TOP;
    }
    if (impacts.stream().anyMatch(hit -> hit.path().stopped() && hit.path().box().gap(place) < 0)) {
      return Flyer.Origin.IMPACT;
    }
    return place.y() < area.down(0.12) ? Flyer.Origin.TOP : Flyer.Origin.MID_AIR;
  }

  private boolean isInFullView(Track track) {
    List<Track.Sighting> seen = track.sightings();
    return seen.size() >= 3
        && (seen.size() >= 40
            || (track.last().box().y() > area.y() + 8
                && track.last().box().height() <= seen.get(seen.size() - 2).box().height() + 1));
  }

  private static void meet(Flyer flyer, Box ship, int tick) {
    Box box = flyer.box();
    if (box.gap(ship) < -4 && flyer.track().first().box().gap(ship) > 15) {
      double near = 0.5 * Math.max(box.shortSide(), ship.shortSide());
      flyer.touched(tick, box.distance(ship) < near);
    }
  }

  private void close(Flyer flyer, int passed) {
    int tick = flyer.lastSeen() + passed;
    Box next = flyer.track().expectedAt(tick);
    Optional<Flyer.Strike> blow =
        Lists.reverse(flyer.strikes()).stream()
            .filter(
                strike -> strike.tick() >= flyer.lastSeen() - (strike.path().spent() ? DYING : 0))
            .findFirst();
    boolean shotDead =
        blow.filter(strike -> strike.path().spent() && strike.tick() >= tick).isPresent();
    if (!shotDead && reachesShip(flyer, tick)) {
      flyer.ended(Flyer.Fate.TAKEN);
      flyer.touched(tick, false);
    } else if (next.bottom() >= area.bottom() - 2 || !area.holdsCentreOf(next)) {
      flyer.ended(Flyer.Fate.LEFT);
    } else if ((blow.isPresent() || isAtMuzzle(flyer, tick))
        && (shotDead || !isFleeting(flyer))
        && !fliesOn(flyer, tick)) {
      flyer.ended(Flyer.Fate.KILLED);
      wrecks.add(flyer);
    } else {
      flyer.ended(Flyer.Fate.LOST);
    }
  }

  /** Debris, or the first glimpse of something fast, may vanish just as a shot goes by. */
  private static boolean isFleeting(Flyer flyer) {
    return flyer.isLoot() || (flyer.track().ticks() < AFTERMATH && !flyer.isMortal());
  }

  private boolean reachesShip(Flyer flyer, int tick) {
    int reach = flyer.isLoot() ? 30 : 8;
    // Below a ship that sits low, what falls off the screen is still within reach.
    boolean fellPast =
        flyer.box().y() > shipAt(flyer.lastSeen()).bottom()
            || flyer.box().bottom() >= area.bottom() - 1;
    return !(flyer.isLoot() && fellPast)
        && flyer.track().first().box().gap(shipAt(flyer.born())) > 15
        && flyer.track().hasMoved()
        && way(flyer, tick).gap(shipAt(flyer.lastSeen()).union(shipAt(tick))) < reach;
  }

  /** A shot fired this close ends between two looks. */
  private boolean isAtMuzzle(Flyer flyer, int tick) {
    Box ship = shipAt(tick);
    int above = ship.y() - flyer.box().bottom();
    return craft.firesByItself()
        && flyer.isMortal()
        && flyer.box().gapAcross(ship) < 0
        && above > 0
        && above < 130;
  }

  private Box shipAt(int tick) {
    return Optional.ofNullable(shipPlaces.floorEntry(tick))
        .map(Map.Entry::getValue)
        .orElse(new Box(area.across(0.5), area.bottom() + 200, 1, 1));
  }

  /** Whether the tracker has merely dropped it, and begun anew. */
  private boolean fliesOn(Flyer flyer, int tick) {
    return open.stream()
        .filter(other -> other.born() >= tick && Breed.sameKind(other.body(), flyer.body()))
        .anyMatch(other -> other.track().first().box().gap(way(flyer, other.born())) < 0);
  }

  private void scatter(Flyer wreck) {
    Box around = wreck.box().grown(25, 45);
    for (Flyer flyer : open) {
      int after = flyer.born() - wreck.lastSeen();
      Box place = flyer.track().first().box();
      if (after > (wreck.track().ticks() > DYING ? -AFTERMATH : 0)
          && after <= AFTERMATH
          && around.gap(place) < 0
          && !isTooLargeToDrop(flyer, wreck)
          && !Breed.alike(flyer.body(), wreck.body())
          && (after > 0 || !Breed.sameKind(wreck.track().last().thing().body(), wreck.body()))) {
        flyer.droppedByWreck();
      }
    }
  }

  /** A boss may come in at the top just as an enemy dies there. */
  private static boolean isTooLargeToDrop(Flyer flyer, Flyer wreck) {
    return flyer.origin() == Flyer.Origin.TOP
        && flyer.body().alpha() >= 95
        && flyer.box().width() >= Cast.GIANT * wreck.body().box().longSide();
  }

  private static boolean couldFire(Flyer enemy, Flyer shot) {
    return enemy.born() < shot.born()
        && shot.box().shortSide() < enemy.box().shortSide() * 0.7
        && enemy.box().gap(shot.box()) < 45
        && enemy.isSizeable()
        && !enemy.isScenery()
        && enemy.box().y() < shot.box().y();
  }
}
