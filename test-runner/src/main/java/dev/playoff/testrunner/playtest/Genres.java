package dev.playoff.testrunner.playtest;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.genre.blocks.Blocks;
import dev.playoff.testrunner.genre.blocks.BlocksBot;
import dev.playoff.testrunner.genre.defense.Defense;
import dev.playoff.testrunner.genre.defense.DefenseBot;
import dev.playoff.testrunner.genre.shooter.Shooter;
import dev.playoff.testrunner.genre.shooter.ShooterBot;
import dev.playoff.testrunner.scenario.Bot;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.MixedBot;
import java.util.List;

/** What each genre brings to a playtest: its rules, and a bot that plays by them. */
final class Genres {
  private Genres() {}

  static List<Rule> rules(Genre genre) {
    return switch (genre) {
      case SHOOTER -> Shooter.rules();
      case BLOCKS -> Blocks.rules();
      case DEFENSE -> Defense.rules();
      case ANY -> List.of();
    };
  }

  /** The genre that a game shows in play; {@code ANY} if it shows none, or cannot be played. */
  static Genre tell(Game game) {
    try {
      if (Blocks.fits(game)) {
        return Genre.BLOCKS;
      }
      if (Shooter.fits(game)) {
        return Genre.SHOOTER;
      }
      return Defense.fits(game) ? Genre.DEFENSE : Genre.ANY;
    } catch (CannotTell unplayable) {
      return Genre.ANY;
    }
  }

  static Bot bot(Game game) {
    return switch (game.genre()) {
      case SHOOTER -> new ShooterBot(game);
      case BLOCKS -> BlocksBot.of(game);
      case DEFENSE -> new DefenseBot(game);
      case ANY -> new MixedBot(game);
    };
  }
}
