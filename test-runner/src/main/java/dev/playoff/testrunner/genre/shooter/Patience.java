package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.stream.Stream;

/** How long a feature is looked for. The source may set that, and never decides a verdict. */
final class Patience {
  private static final int GLANCE = 20;
  private static final int STAY = 6 * Ticks.SECOND;
  private static final int CROWD = 12;

  private Patience() {}

  /**
   * Whether it has the makings of a long flight. A gallery's coin is a credit, and its boss one of
   * the ranks.
   */
  static boolean isRich(Game game) {
    record Rich(boolean is) {}
    return game.once(
            Rich.class,
            () ->
                new Rich(
                    Craft.of(game).firesByItself()
                        || (!isGallery(game)
                            && (game.helpSays(Words.COINS)
                                || game.codeMentions(Words.BOSS.pattern())))
                        || Stream.of(Words.BOSS, Words.COINS, Words.ITEM, Words.METEOR)
                            .allMatch(feature -> game.codeMentions(feature.pattern()))))
        .is();
  }

  /** Whether a crowd of enemies keeps to the upper part of the screen, as invaders do. */
  private static boolean isGallery(Game game) {
    Sky sky = ShooterBot.skyOfMatch(game);
    return sky.flyers().stream()
            .filter(flyer -> flyer.isSizeable() && !flyer.isScenery() && flyer.track().hasMoved())
            .filter(
                flyer ->
                    flyer.track().ticks() >= Math.min(STAY, sky.ticks() / 2)
                        && Math.abs(flyer.fall()) < 0.5)
            .count()
        >= CROWD;
  }

  /**
   * The seconds to look for a feature. Few or none where the source has no trace of it, and none in
   * a gallery, whose match has shown all.
   */
  static int seconds(Game game, Words feature, int seconds) {
    return seconds(game, game.codeMentions(feature.pattern()), seconds);
  }

  static int seconds(Game game, boolean likely, int seconds) {
    if (isRich(game)) {
      return likely ? seconds : Math.min(seconds, GLANCE);
    }
    return likely && !isGallery(game) ? Math.min(seconds, GLANCE) : 0;
  }
}
