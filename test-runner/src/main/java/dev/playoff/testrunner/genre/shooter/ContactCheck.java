package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether the first touch of an enemy ends the game. */
final class ContactCheck {
  private static final int TRIALS = 3;

  /** A new ship may be safe for a while. */
  private static final int GRACE = 200;

  private ContactCheck() {}

  private record Outcome(Finding finding) {}

  static Finding judge(Game game) {
    return game.once(Outcome.class, () -> new Outcome(attempt(game))).finding();
  }

  static boolean isDeadly(Game game) {
    return game.ifPlayed(Outcome.class)
        .filter(known -> known.finding().verdict() == Verdict.PASS)
        .isPresent();
  }

  /** A life may have been lost unseen, so a pass takes two games. */
  private static Finding attempt(Game game) {
    Cast match = Tour.of(game).casts().get(0);
    List<Cast> games = new ArrayList<>(List.of(match));
    boolean reachable =
        match.sky().craft().player().isPresent()
            && Match.of(game).bot().earnedDefeat().isEmpty()
            && match.enemies().stream().anyMatch(enemy -> enemy.fall() > 0.5);
    for (int seed = 1;
        reachable && seed <= TRIALS && judge(games).verdict() == Verdict.BLOCKED;
        seed++) {
      Flight flight =
          Flight.start(game, Craft.of(game).knowing(Tour.of(game).casts()), seed, new Snapper());
      if (flight.make(Action.waiting(Flight.betweenMoves(GRACE)))) {
        Ramming.once(flight, 12 * Ticks.SECOND, false);
      }
      games.add(new Cast(flight.sky()));
    }
    return judge(games);
  }

  static Finding judge(List<Cast> games) {
    Map<Verdict, List<Finding>> findings =
        games.stream()
            .flatMap(cast -> read(cast, games.get(0)).stream())
            .collect(Collectors.groupingBy(Finding::verdict));
    if (findings.containsKey(Verdict.FAIL)) {
      return findings.get(Verdict.FAIL).get(0);
    }
    List<Finding> passes = findings.getOrDefault(Verdict.PASS, List.of());
    return passes.size() >= 2 && games.stream().noneMatch(cast -> cast.sky().hasRespawned())
        ? passes.get(0)
        : Finding.blocked("The tester did not manage two clean collisions with an enemy.");
  }

  /**
   * @param known a flight that has shown what the enemies look like
   */
  private static Optional<Finding> read(Cast cast, Cast known) {
    Sky sky = cast.sky();
    List<Flyer> enemies = Stream.concat(cast.enemies().stream(), known.enemies().stream()).toList();
    Predicate<Crash> byEnemy =
        touch ->
            enemies.stream().anyMatch(enemy -> Breed.alike(enemy.body(), touch.culprit().body()));
    List<Crash> touches = Crash.touches(sky);
    Optional<Crash> crash = Crash.in(sky).filter(byEnemy);
    if (crash.isPresent()
        && touches.stream().allMatch(touch -> touch.culprit() == crash.get().culprit())
        && !lostALife(sky)
        && !gotPast(crash.get(), sky)) {
      return Optional.of(
          Finding.pass("The first touch of an enemy ends the game.")
              .before(
                  sky.moment(crash.get().tick() - Sky.LOOK),
                  "play",
                  "An enemy is about to touch the ship")
              .after(sky.moment(sky.end().orElseThrow().tick()), "game-over", "After the touch"));
    }
    List<Flyer> coins = Loot.of(known).coins();
    int armed =
        Loot.taken(cast.drops()).stream()
            .filter(
                drop ->
                    coins.stream()
                        .limit(1)
                        .noneMatch(coin -> Breed.sameKind(coin.body(), drop.body())))
            .mapToInt(Flyer::lastSeen)
            .min()
            .orElse(Integer.MAX_VALUE);
    return touches.stream()
        .filter(touch -> touch.tick() < armed && byEnemy.test(touch))
        .filter(touch -> sky.shipPlaces().higherKey(touch.tick() + Crash.LONGEST_DEATH) != null)
        .filter(
            touch ->
                Ramming.costALife(sky, touch.tick())
                    || (touch.tick() > sky.craft().began() + GRACE && touch.isCertain(sky)))
        .findFirst()
        .map(
            touch ->
                Finding.fail("An enemy touches the ship, and the game goes on.")
                    .before(
                        sky.moment(touch.tick() - Sky.LOOK),
                        "play",
                        "An enemy is about to touch the ship")
                    .after(
                        sky.moment(touch.tick() + Crash.LONGEST_DEATH),
                        "play",
                        "Seconds after the touch"));
  }

  private static boolean lostALife(Sky sky) {
    return sky.frames().stream()
        .filter(frame -> frame.tick() < sky.tick() - Ticks.SECOND && frame.tick() % 24 == 0)
        .anyMatch(frame -> Ramming.costALife(sky, frame.tick()));
  }

  /** Some games end when an enemy reaches the bottom, whether or not it has touched the ship. */
  private static boolean gotPast(Crash crash, Sky sky) {
    Flyer enemy = crash.culprit();
    Box next = enemy.track().expectedAt(enemy.lastSeen() + Sky.LOOK);
    boolean flewOn = enemy.box().bottom() > sky.ship().centreY() && enemy.track().speedDown() > 0;
    boolean shipStayed = sky.shipPlaces().containsKey(sky.tick());
    return flewOn
        && shipStayed
        && (enemy.box().centreY() > sky.ship().centreY()
            || next.bottom() >= sky.craft().area().bottom());
  }
}
