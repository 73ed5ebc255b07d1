package dev.playoff.testrunner.arcade;

import com.google.common.base.Joiner;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Slot;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;

/** Whether a key, and a tap, add one credit each. */
final class CoinChecks {
  /** A machine may hold no more credits than it has, but not at fewer than this. */
  private static final int LEAST_LIMIT = 3;

  private CoinChecks() {}

  static Finding key(Game game) {
    Optional<Slot> slot = game.entrance().slot();
    Cabinet cabinet = Cabinet.of(game);
    if (cabinet.coin().filter(coin -> new WayIn(coin).usesMouse()).isPresent()) {
      return Finding.fail("No key adds a credit.")
          .shows(Till.of(game).paid(), "title", "The title");
    }
    return slot.map(CoinChecks::byTitle).orElseGet(() -> byPlay(game, "key"));
  }

  static Finding touch(Game desktop) {
    if (Cabinet.of(desktop).coin().isEmpty()) {
      return byPlay(desktop, "tap");
    }
    Game game = desktop.onPhone();
    Optional<Slot> slot = game.entrance().slot();
    if (slot.isPresent()) {
      return byTitle(slot.get());
    }
    WayIn title = game.entrance().title();
    return game.entrance().ways().isEmpty()
        ? Finding.fail("No tap on the title adds a credit.")
            .shows(game.runs().idle(title).moment(title.ticks()), "phone-title", "On a phone")
        : byPlay(game, "tap");
  }

  static Finding byTitle(Slot slot) {
    List<Integer> counts = slot.counts();
    int second = counts.get(2) - counts.get(1);
    int gained =
        slot.worth() != 1 || (second == 0 && counts.get(1) >= LEAST_LIMIT) ? slot.worth() : second;
    String scene = slot.after().recording().device() == Device.PHONE ? "phone-title" : "title";
    return verdict(slot.coin(), gained, scene.equals("title"))
        .measured("credits", Joiner.on(", ").join(counts))
        .before(slot.before(), scene, "Before the coin")
        .after(slot.after(), scene, "After one coin");
  }

  /** Where the title counts nothing, the credits may show once the game has begun. */
  private static Finding byPlay(Game game, String input) {
    Cabinet cabinet = Cabinet.of(game);
    Till till = Till.of(game);
    Finding finding;
    if (cabinet.coin().isEmpty()) {
      finding = Finding.fail("No %s adds a credit: the game has no coin slot.", input);
    } else if (till.worth().isPresent()) {
      finding =
          verdict(cabinet.coin().get(), till.worth().get(), game.runs().device() == Device.DESKTOP);
    } else if (cabinet.coinStarts()) {
      finding = Finding.hiddenBy(Arcade.GATE);
    } else if (cabinet.coinsToStart() > 0 || till.pictured()) {
      finding =
          till.pictured()
              ? Finding.blocked("A coin is taken, but no number counts it.")
              : Finding.hiddenBy(Arcade.CREDITS_SHOWN);
    } else {
      finding = Finding.fail("No %s adds a credit.", input);
    }
    return finding.shows(till.paid(), "title", "The title");
  }

  private static Finding verdict(Action coin, int gained, boolean desktop) {
    String words = desktop ? coin.words() : coin.words().replaceFirst("^click", "tap");
    return gained == 1
        ? Finding.pass("Each time that you %s, one credit is added.", words)
        : Finding.fail("When you %s once, %d credits are added.", words, gained);
  }
}
