package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.scenario.Game;
import java.util.Optional;

/** The credits, as a screen showed them. */
record Balance(int credits, Moment seen, String scene) {
  /** In play; if they do not show there, on the first screen that counts them again. */
  static Optional<Balance> afterStart(Game game) {
    Till till = Till.of(game);
    if (till.left().isPresent()) {
      return Optional.of(new Balance(till.left().get(), till.playing(), "play"));
    }
    // The bot needs the page to learn the game.
    game.newBot();
    Play play = game.stage().takeUp(till.playing());
    Visit visit = new Visit(game, play, play.tick(), till.had().orElseThrow() - 1);
    Optional<Stop> stop = visit.lose();
    Wallet wallet = visit.wallet();
    if (wallet.atStop().isPresent()) {
      return Optional.of(new Balance(wallet.credits(), play.photo(), "continue"));
    }
    return stop.map(visit::sitOut)
        .filter(Expiry::title)
        .map(expiry -> new Balance(wallet.credits(), play.photo(), "title"));
  }
}
