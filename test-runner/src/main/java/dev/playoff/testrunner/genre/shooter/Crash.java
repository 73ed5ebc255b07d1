package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.recording.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The collision that ended a game.
 *
 * @param tick when it happened, which may be seconds before the screen says so
 */
record Crash(Flyer culprit, int tick) {
  /** How long a game may take to show its ending. */
  static final int LONGEST_DEATH = 210;

  private static final int REACH = 40;

  /** Empty if the game goes on, or ended with nothing near the ship. */
  static Optional<Crash> in(Sky sky) {
    if (sky.end().isEmpty() || sky.shipPlaces().isEmpty()) {
      return Optional.empty();
    }
    Map.Entry<Integer, Box> last = sky.shipPlaces().lastEntry();
    Optional<Crash> latest =
        touches(sky).stream()
            .filter(crash -> crash.tick >= sky.tick() - LONGEST_DEATH)
            .reduce((earlier, later) -> later);
    // The screen may change in the very tick of the touch, which is then never seen.
    Optional<Crash> imminent =
        sky.flyers().stream()
            .filter(flyer -> flyer.born() <= last.getKey() && flyer.lastSeen() >= last.getKey())
            .filter(flyer -> flyer.looksHarmful() && flyer.track().hasMoved())
            .filter(flyer -> gap(flyer, last) < REACH)
            .min(Comparator.comparingInt(flyer -> gap(flyer, last)))
            .map(
                flyer ->
                    new Crash(flyer, flyer.touch().map(Flyer.Touch::tick).orElse(last.getKey())));
    return latest
        .filter(crash -> crash.tick >= last.getKey() - 3 * Sky.LOOK)
        .or(() -> imminent)
        .or(() -> latest);
  }

  private static int gap(Flyer flyer, Map.Entry<Integer, Box> ship) {
    Box place =
        flyer.track().sightings().stream()
            .filter(seen -> seen.tick() <= ship.getKey())
            .reduce((earlier, later) -> later)
            .orElse(flyer.track().first())
            .box();
    return place.union(place.moved(0, flyer.fall() * Sky.LOOK)).gap(ship.getValue());
  }

  /** Every touch of something harmful, in order, whatever came of it. */
  static List<Crash> touches(Sky sky) {
    return sky.flyers().stream()
        .filter(flyer -> flyer.touch().isPresent() && flyer.looksHarmful())
        .filter(
            flyer ->
                flyer.breed().filter(breed -> breed.isMortal() || !breed.isFleeting()).isPresent())
        .map(flyer -> new Crash(flyer, flyer.touch().orElseThrow().tick()))
        .sorted(Comparator.comparingInt(Crash::tick))
        .toList();
  }

  /** Whether no fair hit box could have missed it, and no shot can have got there first. */
  boolean isCertain(Sky sky) {
    Box ship = sky.ship();
    boolean unchanged = Breed.alike(culprit.track().last().thing().body(), culprit.body());
    boolean beside = culprit.box().bottom() >= ship.y() || !sky.craft().firesByItself();
    boolean unshot =
        culprit.strikes().stream()
            .noneMatch(strike -> strike.path().spent() && strike.tick() >= tick - Sky.LOOK);
    return culprit.fate() == Flyer.Fate.TAKEN
        ? unchanged && beside && unshot
        : culprit.touch().filter(Flyer.Touch::squarely).isPresent() && !culprit.wasKilled();
  }
}
