package dev.playoff.testrunner.playtest;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Rule;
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
    return genre == Genre.SHOOTER ? Shooter.rules() : List.of();
  }

  static Bot bot(Game game) {
    return game.genre() == Genre.SHOOTER ? new ShooterBot(game) : new MixedBot(game);
  }
}
