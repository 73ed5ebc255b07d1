package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whether enemies come down, and in rows. */
final class EnemyChecks {
  private static final int LEAST_DESCENT = 8;
  private static final int SHORTEST_ROW = 3;

  private EnemyChecks() {}

  static Finding enemies(Game game) {
    Tour tour = Tour.of(game);
    Finding finding = tour.settle(20, EnemyChecks::enemies);
    if (finding.verdict() != Verdict.BLOCKED) {
      return finding;
    }
    List<Cast> casts = tour.casts();
    Sky first = casts.get(0).sky();
    int longest = casts.stream().mapToInt(cast -> cast.sky().ticks()).max().orElse(0);
    boolean empty = longest >= 15 * Ticks.SECOND && casts.stream().allMatch(EnemyChecks::isEmpty);
    return (empty
            ? Finding.fail("In %s of play, no enemy comes down.", Ticks.inWords(longest))
            : finding)
        .shows(
            first.moment(Math.min(first.tick(), first.craft().began() + 10 * Ticks.SECOND)),
            "play",
            "In play");
  }

  static Finding enemies(List<Cast> casts) {
    for (Cast cast : casts) {
      List<Flyer> descending =
          cast.enemies().stream()
              .filter(enemy -> enemy.track().descent() >= LEAST_DESCENT)
              .toList();
      if (descending.size() >= 3) {
        Flyer shown =
            Collections.max(
                descending.subList(0, 3),
                Comparator.comparingDouble(enemy -> enemy.track().descent()));
        return Finding.pass("Enemies appear and come down.")
            .measured("enemies", descending.size())
            .before(cast.sky().moment(shown.born()), "play", "An enemy appears")
            .after(cast.sky().moment(shown.lastSeen()), "play", "It has come down");
      }
    }
    return Finding.blocked("Nothing that could be shot, or that did harm, was seen to come down.");
  }

  /** Whether nothing came down but meteors and a boss, in a sky that could be read. */
  private static boolean isEmpty(Cast cast) {
    Sky sky = cast.sky();
    List<Flyer> meteors = cast.meteors();
    List<Flyer> others =
        sky.flyers().stream()
            .filter(Cast::couldBeEnemy)
            .filter(flyer -> !meteors.contains(flyer))
            .toList();
    return !sky.isBlurred()
        && sky.recording().breakdown().isEmpty()
        && others.stream()
                .filter(flyer -> flyer.track().descent() >= LEAST_DESCENT)
                .filter(
                    flyer ->
                        flyer
                            .breed()
                            .filter(
                                breed ->
                                    breed.count(one -> one.origin() == Flyer.Origin.BACKDROP) > 0)
                            .isEmpty())
                .count()
            <= 1
        && (sky.end().isEmpty() || others.size() <= 1);
  }

  static Finding rows(Game game) {
    return Tour.of(game).settle(30, EnemyChecks::rows);
  }

  static Finding rows(List<Cast> casts) {
    int all = 0;
    int abreast = 0;
    Optional<Moment> row = Optional.empty();
    Optional<Moment> loner = Optional.empty();
    for (Cast cast : casts) {
      List<Flyer> enemies =
          cast.enemies().stream().filter(enemy -> enemy.track().ticks() >= 30).toList();
      for (Flyer enemy : enemies) {
        Moment moment = cast.sky().moment(Math.min(enemy.lastSeen(), enemy.born() + Ticks.SECOND));
        all++;
        if (isInRow(enemy, cast.enemies())) {
          abreast++;
          row = row.or(() -> Optional.of(moment));
        } else if (all > 3) {
          loner = loner.or(() -> Optional.of(moment));
        }
      }
    }
    if (abreast >= 3 * SHORTEST_ROW && abreast * 10 >= all * 6) {
      return Finding.pass("Enemies come in horizontal rows.")
          .measured("in rows", abreast + " of " + all)
          .shows(row.orElseThrow(), "play", "A row of enemies");
    }
    Finding finding =
        all >= 15 && abreast * 5 <= all
            ? Finding.fail("Enemies do not come in rows: %d of %d did.", abreast, all)
            : Finding.blocked("Of %d enemies, %d came in rows.", all, abreast);
    return (row.isPresent() && finding.verdict() == Verdict.BLOCKED ? row : loner)
        .map(moment -> finding.shows(moment, "play", "Enemies"))
        .orElse(finding);
  }

  /** Whether others are level with it at two looks in a row, early in its life and in full view. */
  private static boolean isInRow(Flyer enemy, List<Flyer> enemies) {
    List<Track.Sighting> whole =
        enemy.track().sightings().stream()
            .filter(seen -> seen.box().height() >= enemy.body().box().height() * 0.8)
            .limit(6)
            .toList();
    List<Flyer> fellows =
        enemies.stream()
            .filter(other -> other.born() <= enemy.lastSeen() && other.lastSeen() >= enemy.born())
            .toList();
    return whole.stream()
            .filter(
                seen ->
                    fellows.stream().filter(other -> isLevel(other, seen)).count() >= SHORTEST_ROW)
            .count()
        >= 2;
  }

  private static boolean isLevel(Flyer other, Track.Sighting seen) {
    return other.track().sightings().stream()
        .dropWhile(one -> one.tick() < seen.tick())
        .limit(1)
        .anyMatch(
            one ->
                one.tick() == seen.tick()
                    && Math.abs(one.box().centreY() - seen.box().centreY())
                        <= Math.max(4, seen.box().height() * 0.2));
  }
}
