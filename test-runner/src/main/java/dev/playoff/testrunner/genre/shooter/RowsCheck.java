package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whether enemies come side by side. */
final class RowsCheck {
  private static final int SHORTEST_ROW = 3;

  private RowsCheck() {}

  static Finding judge(Game game) {
    return Tour.of(game).settle(Patience.seconds(game, true, 30), RowsCheck::judge);
  }

  static Finding judge(List<Cast> casts) {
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
    return whole.stream().filter(seen -> abreast(fellows, seen) >= SHORTEST_ROW).count() >= 2;
  }

  /** How many are level with it. Parts of one figure lie too close to count twice. */
  private static int abreast(List<Flyer> fellows, Track.Sighting seen) {
    List<Box> level =
        fellows.stream()
            .flatMap(
                other ->
                    other.track().sightings().stream()
                        .dropWhile(one -> one.tick() < seen.tick())
                        .limit(1))
            .filter(one -> one.tick() == seen.tick())
            .map(Track.Sighting::box)
            .filter(
                box ->
                    Math.abs(box.centreY() - seen.box().centreY())
                        <= Math.max(4, seen.box().height() * 0.2))
            .sorted(Comparator.comparingDouble(Box::centreX))
            .toList();
    double apart = 0.9 * level.stream().mapToInt(Box::width).max().orElse(0);
    int count = 0;
    double last = Double.NEGATIVE_INFINITY;
    for (Box box : level) {
      if (box.centreX() - last >= apart) {
        count++;
        last = box.centreX();
      }
    }
    return count;
  }
}
