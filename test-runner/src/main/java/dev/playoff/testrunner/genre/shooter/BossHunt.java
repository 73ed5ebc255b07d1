package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The games that were flown in search of a boss, and which of them had one. */
record BossHunt(List<Cast> flights, boolean loadable) {
  /** A boss that comes in a third of games is in all of these once in 2,187 times. */
  private static final int MANY_GAMES = 7;

  /** For a boss whose time depends on the play, which may step over the score that calls it. */
  private static final int SOME_GAMES = 5;

  private static final int PUNCTUAL = 2 * Ticks.SECOND;

  private static final int MOST_GAMES = 11;
  private static final int LONGEST_SEARCH = 230 * Ticks.SECOND;
  private static final int TRIES_A_LOAD = 3;
  private static final int LONGEST = 100 * Ticks.SECOND;

  /** A boss may come at a random time, so it is waited for even when it is overdue. */
  private static final int SHORTEST_WAIT = 70 * Ticks.SECOND;

  private static final int LONGEST_FIGHT = 45 * Ticks.SECOND;

  /** Play goes on for so long after the first boss, to show the next stage. */
  private static final int SEQUEL = 8 * Ticks.SECOND;

  static BossHunt play(Game game) {
    Tour tour = Tour.of(game);
    BossHunt hunt = new BossHunt(new ArrayList<>(), Dice.canBeLoaded(game));
    boolean likely = Patience.isRich(game) && game.codeMentions(Words.BOSS.pattern());
    // A boss may go by another name, such as the queen.
    int patience =
        Patience.isRich(game)
            ? (likely ? LONGEST : SHORTEST_WAIT)
            : Patience.seconds(game, Words.BOSS, LONGEST / Ticks.SECOND) * Ticks.SECOND;
    for (int count = 0;
        count < (likely || hunt.first().isPresent() ? MOST_GAMES : 1) && !hunt.isOver();
        count++) {
      boolean known = hunt.first().isPresent();
      int longest =
          known
              ? Math.max(SHORTEST_WAIT, hunt.overdue() + Ticks.SECOND)
              : Math.min(count == 0 ? LONGEST : SHORTEST_WAIT, patience);
      Predicate<Cast> enough = known ? cast -> hunt.arrival(cast).isPresent() : BossHunt::hasFought;
      tour.fly(hunt.nextDice(), Pilot.Temper.GREEDY, longest, enough).ifPresent(hunt.flights::add);
      if (!known && hunt.first().isPresent()) {
        tour.photograph();
      }
    }
    return hunt;
  }

  private boolean isOver() {
    return first().isEmpty()
        ? flights.stream().mapToInt(cast -> cast.sky().ticks()).sum()
            >= (loadable ? LONGEST_SEARCH : 2 * LONGEST_SEARCH)
        : isReliable() || isErratic();
  }

  private Dice nextDice() {
    int tries = first().isPresent() ? TRIES_A_LOAD : 1;
    return Stream.of(Dice.LOW, Dice.HIGH)
        .filter(dice -> !flights.isEmpty() && count(flights, dice) < tries)
        .filter(dice -> count(met(), dice) + count(missed(), dice) == 0)
        .findFirst()
        .orElse(Dice.FAIR);
  }

  private static long count(List<Cast> games, Dice dice) {
    return games.stream().filter(game -> Dice.of(game) == dice).count();
  }

  private static boolean hasFought(Cast cast) {
    int now = cast.sky().tick();
    return cast.bosses().stream()
        .anyMatch(
            boss ->
                boss.wasKilled()
                    ? now >= boss.lastSeen() + SEQUEL
                    : now >= boss.born() + LONGEST_FIGHT);
  }

  /** The first game with a boss that was fought. */
  Optional<Cast> first() {
    return flights.stream().filter(cast -> !cast.bosses().isEmpty()).findFirst();
  }

  /** The ticks of play before a game's boss. Once a boss is known, the sight of it is enough. */
  private OptionalInt arrival(Cast cast) {
    Stream<Flyer> alike =
        first().stream()
            .map(known -> known.bosses().get(0).body())
            .flatMap(
                boss ->
                    cast.sky().flyers().stream()
                        .filter(
                            flyer ->
                                flyer.breed().isPresent()
                                    && flyer.track().hasMoved()
                                    && !flyer.isScenery()
                                    && Breed.alike(flyer.body(), boss)));
    return Stream.concat(cast.bosses().stream(), alike)
        .mapToInt(boss -> boss.born() - cast.sky().craft().began())
        .min();
  }

  private IntSummaryStatistics arrivals() {
    return flights.stream().flatMapToInt(cast -> arrival(cast).stream()).summaryStatistics();
  }

  private static int longAfter(int ticks) {
    return ticks * 3 / 2 + 10 * Ticks.SECOND;
  }

  /** The ticks of play after which a game should long have had its boss. */
  private int overdue() {
    return longAfter(arrivals().getMax());
  }

  List<Cast> met() {
    return flights.stream().filter(cast -> arrival(cast).isPresent()).toList();
  }

  /** The games that went well past the time and the kills that brought a boss, and had none. */
  List<Cast> missed() {
    return first().isEmpty() ? List.of() : withoutBoss(overdue());
  }

  private List<Cast> withoutBoss(int ticks) {
    Cast first = first().orElseThrow();
    int born = first.bosses().get(0).born();
    long killsBefore = first.kills().stream().filter(kill -> kill.lastSeen() < born).count();
    return flights.stream()
        .filter(
            cast ->
                cast.giants().isEmpty() && arrival(cast).isEmpty() && cast.sky().ticks() >= ticks)
        .filter(cast -> cast.kills().size() * 4L >= killsBefore * 5)
        .toList();
  }

  /** It came in each game that lasted until its time, and there were enough to rule out luck. */
  boolean isReliable() {
    List<Cast> met = met();
    boolean enough =
        Stream.of(Dice.values()).allMatch(dice -> count(met, dice) > 0)
            ? met.size() >= gamesNeeded()
            : count(met, Dice.FAIR) >= MANY_GAMES;
    return enough && withoutBoss(arrivals().getMax() + 2 * PUNCTUAL).isEmpty();
  }

  private int gamesNeeded() {
    IntSummaryStatistics times = arrivals();
    if (!loadable || times.getMax() > longAfter(times.getMin())) {
      return MANY_GAMES;
    }
    return times.getMax() - times.getMin() <= PUNCTUAL ? Dice.values().length : SOME_GAMES;
  }

  /** A fair game had none. Loaded dice alone fail nobody, and only show how late a boss may be. */
  boolean isErratic() {
    return count(missed(), Dice.FAIR) > 0 && (nextDice() == Dice.FAIR || missed().size() >= 2);
  }
}
