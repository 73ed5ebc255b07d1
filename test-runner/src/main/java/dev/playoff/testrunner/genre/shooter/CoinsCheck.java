package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whether coins are counted. */
final class CoinsCheck {
  private static final int PICKUPS_WANTED = 3;

  private CoinsCheck() {}

  static Finding judge(Game game) {
    return Tour.of(game).settle(Patience.seconds(game, Words.COINS, 60), CoinsCheck::judge);
  }

  static Finding judge(List<Cast> casts) {
    return casts.stream()
        .flatMap(cast -> coinsIn(Loot.of(cast), cast).stream())
        .min(Comparator.comparing(finding -> finding.verdict() != Verdict.PASS))
        .orElseGet(
            () -> Finding.blocked("The tester saw too few coins picked up and counted to tell."));
  }

  private static Optional<Finding> coinsIn(Loot loot, Cast cast) {
    Sky sky = loot.sky();
    List<Flyer> taken =
        Loot.taken(loot.coins()).stream()
            .filter(coin -> coin.lastSeen() < sky.tick() - 24)
            .toList();
    List<Flyer> missed = loot.coins().stream().filter(Flyer::passedThrough).toList();
    if (taken.size() + missed.size() < PICKUPS_WANTED) {
      return Optional.empty();
    }
    for (Purse purse : Purse.candidates(sky)) {
      List<Flyer> counted = taken.stream().filter(coin -> purse.riseAt(coin) > 0).toList();

      if (counted.size() >= PICKUPS_WANTED
          && counted.size() * 4 >= taken.size() * 3
          && purse.countsPickups()) {
        return Optional.of(
            withPhotos(
                    Finding.pass("The coin counter rises when a coin is picked up."),
                    counted.get(0),
                    sky)
                .measured("coins", counted.size()));
      }
      if (purse.named()
          && purse.rise(sky.craft().began() + Ticks.SECOND, sky.tick()) <= 0
          && counted.isEmpty()
          && cast.kills().size() >= 5) {
        if (taken.size() >= 5) {
          return Optional.of(
              withPhotos(
                  Finding.fail(
                      "%d coins were picked up, and the coin counter did not rise.", taken.size()),
                  taken.get(0),
                  sky));
        }
        if (missed.size() >= 4) {
          return Optional.of(
              Finding.fail(
                      "%d coins fell through the ship, and the coin counter did not rise.",
                      missed.size())
                  .shows(
                      sky.moment(missed.get(0).touch().orElseThrow().tick()),
                      "play",
                      "A coin at the ship"));
        }
      }
    }
    return Optional.empty();
  }

  private static Finding withPhotos(Finding finding, Flyer coin, Sky sky) {
    return finding
        .before(sky.moment(coin.lastSeen() - Sky.LOOK), "play", "A coin nears the ship")
        .after(sky.moment(coin.lastSeen() + 18), "play", "It has been picked up");
  }
}
