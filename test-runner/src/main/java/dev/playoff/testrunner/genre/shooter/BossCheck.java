package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;

/** Whether a boss appears, and does so whatever the dice. */
final class BossCheck {
  private BossCheck() {}

  static Finding judge(Game game) {
    BossHunt hunt = BossHunt.play(game);
    List<Cast> flights = hunt.flights();
    Optional<Cast> first = hunt.first();
    if (first.isEmpty()) {
      int longest = Cast.longest(Tour.of(game).casts());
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
    int met = hunt.met().size();
    int far = met + hunt.missed().size();
    Finding finding;
    if (hunt.isErratic()) {
      finding =
          Finding.fail("A boss came in only %d of %d games that went far enough.", met, far)
              .worked(met, far);
    } else if (hunt.isReliable()) {
      finding = Finding.pass("A boss appears in each of %d games, however the dice fall.", met);
    } else {
      finding =
          Finding.blocked(
              "A boss appears, but the tester met it in only %d of %d games.", met, flights.size());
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
