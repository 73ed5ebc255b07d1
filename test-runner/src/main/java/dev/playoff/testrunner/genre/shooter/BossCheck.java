package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether a boss appears, and does so whatever the dice. */
final class BossCheck {
  private static final int GAMES = 3;

  /** A boss that comes in a third of games is met in one of these, 19 times in 20. */
  private static final int MOST_GAMES = 7;

  private static final int LONGEST = 100 * Ticks.SECOND;
  private static final int LONGEST_FIGHT = 45 * Ticks.SECOND;

  /** Play goes on for so long after the first boss, to show the next stage. */
  private static final int SEQUEL = 8 * Ticks.SECOND;

  private BossCheck() {}

  static Finding judge(Game game) {
    Tour tour = Tour.of(game);
    boolean likely = game.codeMentions(Words.BOSS.pattern());
    List<Cast> flights = new ArrayList<>();
    for (int count = 0; count < (likely ? MOST_GAMES : 1) && !isSettled(flights); count++) {
      Optional<Cast> known = flights.stream().filter(cast -> !cast.bosses().isEmpty()).findFirst();
      int longest =
          known
              .map(cast -> overdue(cast) + Ticks.SECOND)
              .orElse(likely ? (count == 0 ? LONGEST : LONGEST / 2) : 20 * Ticks.SECOND);
      tour.fly(
              Pilot.Temper.GREEDY,
              longest,
              cast -> known.map(first -> meets(cast, first)).orElseGet(() -> hasFought(cast)))
          .ifPresent(flights::add);
      if (known.isEmpty() && flights.stream().anyMatch(cast -> !cast.bosses().isEmpty())) {
        tour.photograph();
      }
    }
    return judge(flights);
  }

  private static boolean isSettled(List<Cast> flights) {
    return judge(flights).verdict() != Verdict.BLOCKED;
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

  /** Once a boss is known, the sight of it is enough. */
  private static boolean meets(Cast cast, Cast first) {
    Mark boss = first.bosses().get(0).body();
    return !cast.bosses().isEmpty()
        || cast.giants().stream().anyMatch(giant -> Breed.alike(giant.body(), boss));
  }

  /** The ticks of play after which a game should long have had its boss. */
  private static int overdue(Cast first) {
    return (first.bosses().get(0).born() - first.sky().craft().began()) * 3 / 2 + 10 * Ticks.SECOND;
  }

  static Finding judge(List<Cast> flights) {
    Optional<Cast> first = flights.stream().filter(cast -> !cast.bosses().isEmpty()).findFirst();
    if (first.isEmpty()) {
      int longest = flights.stream().mapToInt(cast -> cast.sky().ticks()).max().orElse(0);
      Finding finding =
          Finding.blocked("The tester met no boss in %s of play.", Ticks.inWords(longest));
      return flights.stream()
          .flatMap(
              cast ->
                  cast.giants().stream()
                      .map(giant -> cast.sky().moment((giant.born() + giant.lastSeen()) / 2)))
          .findFirst()
          .map(
              moment ->
                  finding.shows(moment, "boss", "Something far larger than the other enemies"))
          .orElse(finding);
    }
    Sky sky = first.get().sky();
    Flyer boss = first.get().bosses().get(0);
    long met = flights.stream().filter(cast -> meets(cast, first.get())).count();
    long killsBefore =
        first.get().kills().stream().filter(kill -> kill.lastSeen() < boss.born()).count();
    long without =
        flights.stream()
            .filter(cast -> cast.giants().isEmpty() && cast.sky().ticks() >= overdue(first.get()))
            .filter(cast -> cast.kills().size() * 4L >= killsBefore * 5)
            .count();
    Finding finding;
    if (without > 0) {
      finding =
          Finding.fail(
                  "A boss came in only %d of %d games that went far enough.", met, met + without)
              .worked((int) met, (int) (met + without));
    } else if (met >= GAMES) {
      finding = Finding.pass("A boss appears in each of %d games.", met);
    } else {
      finding =
          Finding.blocked(
              "A boss appears, but the tester got that far in only %d of %d games.", met, GAMES);
    }
    return finding
        .measured("after", Ticks.inWords(boss.born() - sky.craft().began()))
        .measured("hits taken", boss.stoppedShots())
        .measured("beaten", boss.wasKilled() ? "yes" : "no")
        .shows(
            sky.photographed(boss.born(), boss.lastSeen())
                .orElse(sky.moment((boss.born() + boss.lastSeen()) / 2)),
            "boss",
            "The boss");
  }
}
