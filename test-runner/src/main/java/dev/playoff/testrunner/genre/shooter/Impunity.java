package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.recording.Ticks;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** What a ship has lived through that should have ended its game. */
final class Impunity {
  private static final int COLLISIONS_TOO_MANY = 25;
  private static final int LONGEST_PEACE = 150 * Ticks.SECOND;

  private Impunity() {}

  /** In a player's words. */
  static Optional<String> in(Sky sky) {
    // What passes through the ship counts only if it can be shot: the rest may be clouds.
    long collisions =
        sky.flyers().stream()
            .filter(
                flyer -> flyer.touch().isPresent() && flyer.isMortal() && Cast.couldBeEnemy(flyer))
            .count();
    return collisions >= COLLISIONS_TOO_MANY
        ? Optional.of(collisions + " collisions")
        : shotInVain(sky).or(() -> leftAlone(sky));
  }

  /** Shots may only wear a bar down, so they count only while a number of lives stands still. */
  private static Optional<String> shotInVain(Sky sky) {
    List<Integer> hits =
        sky.flyers().stream()
            .filter(flyer -> flyer.isEnemyShot() && flyer.passedThrough())
            .map(Flyer::lastSeen)
            .sorted()
            .toList();
    if (hits.size() < COLLISIONS_TOO_MANY) {
      return Optional.empty();
    }
    OptionalDouble lives = Counter.lives(sky.recording().at(sky.tick()));
    return lives.isPresent()
            && lives.equals(
                Counter.lives(sky.recording().at(hits.get(hits.size() - COLLISIONS_TOO_MANY))))
        ? Optional.of(COLLISIONS_TOO_MANY + " shots through the ship")
        : Optional.empty();
  }

  /** Whether nothing has reached the ship in all this time, and nothing is on its way either. */
  private static Optional<String> leftAlone(Sky sky) {
    if (sky.ticks() < LONGEST_PEACE
        || sky.ticks() > LONGEST_PEACE + Ticks.SECOND
        || sky.isBlurred()
        || sky.shipPlaces().isEmpty()) {
      return Optional.empty();
    }
    int half = sky.tick() - sky.ticks() / 2;
    Map<Boolean, IntSummaryStatistics> depths =
        sky.flyers().stream()
            .filter(flyer -> !flyer.isScenery() && flyer.track().hasMoved())
            .flatMap(flyer -> flyer.track().sightings().stream())
            .collect(
                Collectors.partitioningBy(
                    seen -> seen.tick() > half,
                    Collectors.summarizingInt(seen -> seen.box().bottom())));
    int early = depths.getOrDefault(false, new IntSummaryStatistics()).getMax();
    int late = depths.getOrDefault(true, new IntSummaryStatistics()).getMax();
    return late > 0 && late <= early + 4 && early < sky.ship().y() - 100
        ? Optional.of(Ticks.inWords(LONGEST_PEACE) + " in which nothing comes near the ship")
        : Optional.empty();
  }
}
