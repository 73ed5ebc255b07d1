package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Whether enemies come down. */
final class EnemiesCheck {
  private static final int LEAST_DESCENT = 8;

  /** Further than a formation bobs, or the screen shakes. */
  private static final int DIVE = 60;

  private static final int LONGEST_MARCH = 75;

  private EnemiesCheck() {}

  static Finding judge(Game game) {
    Tour tour = Tour.of(game);
    Finding finding = tour.settle(20, EnemiesCheck::judge);
    if (finding.verdict() == Verdict.BLOCKED
        && tour.casts().stream()
            .anyMatch(cast -> cast.enemies().size() >= 3 || hasRanks(cast.sky()))) {
      // Invaders march sideways for a long time before their first step down.
      // Shooting may wipe them out before that, or may be what speeds them up.
      tour.allow(2 * LONGEST_MARCH);
      tour.fly(
          Dice.FAIR,
          Pilot.Temper.MEEK,
          LONGEST_MARCH * Ticks.SECOND,
          cast -> judge(List.of(cast)).verdict() == Verdict.PASS);
      finding = tour.settle(2 * LONGEST_MARCH, EnemiesCheck::judge);
    }
    if (finding.verdict() != Verdict.BLOCKED) {
      return finding;
    }
    List<Cast> casts = tour.casts();
    Sky first = casts.get(0).sky();
    int longest = Cast.longest(casts);
    // A flight is given up when all has stood still for some time, though the ship can be steered.
    boolean stalled =
        first.craft().steering().isPresent()
            && casts.stream().allMatch(cast -> cast.sky().end().isEmpty())
            && longest >= Match.STANDSTILL;
    boolean empty =
        (stalled || longest >= 15 * Ticks.SECOND) && casts.stream().allMatch(EnemiesCheck::isEmpty);
    return (empty
            ? Finding.fail("In %s of play, no enemy comes down.", Ticks.inWords(longest))
            : finding)
        .shows(
            first.moment(Math.min(first.tick(), first.craft().began() + 10 * Ticks.SECOND)),
            "play",
            "In play");
  }

  static Finding judge(List<Cast> casts) {
    for (Cast cast : casts) {
      int least = sway(cast.enemies()) ? DIVE : LEAST_DESCENT;
      List<Flyer> descending =
          cast.enemies().stream().filter(enemy -> enemy.track().descent() >= least).toList();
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
    return casts.stream()
        .flatMap(cast -> stepDown(cast).stream())
        .findFirst()
        .orElseGet(
            () ->
                Finding.blocked(
                    "Nothing that could be shot, or that did harm, was seen to come down."));
  }

  /** Whether many of them go up again, so that a small descent may be undone. */
  private static boolean sway(List<Flyer> enemies) {
    return enemies.stream().filter(EnemiesCheck::hasRisen).count() * 3 > enemies.size();
  }

  private static boolean hasRisen(Flyer enemy) {
    double lowest = 0;
    for (Track.Sighting seen : enemy.track().sightings()) {
      lowest = Math.max(lowest, seen.box().centreY());
      if (seen.box().centreY() <= lowest - LEAST_DESCENT / 2.0) {
        return true;
      }
    }
    return false;
  }

  /**
   * A formation may jump down too far for its members to be followed, so it is taken as a whole.
   */
  private static Optional<Finding> stepDown(Cast cast) {
    NavigableMap<Integer, DoubleSummaryStatistics> heights =
        cast.enemies().stream()
            .flatMap(enemy -> enemy.track().sightings().stream())
            .collect(
                Collectors.groupingBy(
                    Track.Sighting::tick,
                    TreeMap::new,
                    Collectors.summarizingDouble(seen -> seen.box().centreY())));
    for (Map.Entry<Integer, DoubleSummaryStatistics> look : heights.entrySet()) {
      DoubleSummaryStatistics was = look.getValue();
      DoubleSummaryStatistics now = heights.get(look.getKey() + Sky.LOOK);
      if (now != null
          && now.getCount() >= 5
          && now.getCount() == was.getCount()
          && now.getMin() >= was.getMin() + LEAST_DESCENT
          && staysDown(heights.tailMap(look.getKey(), false), was)
          && Math.abs(now.getMax() - was.getMax() - (now.getMin() - was.getMin())) < 2) {
        return Optional.of(
            Finding.pass("Enemies appear and come down.")
                .measured("enemies", now.getCount())
                .before(cast.sky().moment(look.getKey()), "play", "The formation")
                .after(cast.sky().moment(look.getKey() + Sky.LOOK), "play", "It has stepped down"));
      }
    }
    return Optional.empty();
  }

  /** A shaking screen is back within a few looks. */
  private static boolean staysDown(
      Map<Integer, DoubleSummaryStatistics> later, DoubleSummaryStatistics was) {
    return later.values().stream()
            .limit(5)
            .filter(now -> now.getMin() >= was.getMin() + LEAST_DESCENT)
            .count()
        == 5;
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
        && !hasRanks(sky)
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

  /** Whether a crowd of things of any size marches sideways at the top, and may yet come down. */
  private static boolean hasRanks(Sky sky) {
    return sky.flyers().stream()
            .filter(
                flyer ->
                    flyer.origin() == Flyer.Origin.TOP
                        && !flyer.isScenery()
                        && !flyer.body().speck())
            .filter(
                flyer ->
                    flyer.track().ticks() > 5 * Ticks.SECOND
                        && flyer.track().hasMoved()
                        && Math.abs(flyer.track().descent()) < LEAST_DESCENT)
            .count()
        >= 8;
  }
}
