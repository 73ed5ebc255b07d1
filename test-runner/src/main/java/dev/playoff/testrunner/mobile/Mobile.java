package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import java.util.List;

/** The checks that a game gets on a phone, with touch alone. */
public final class Mobile {
  public static final String STARTS = "mobile.starts";
  static final String FITS = "mobile.fits";
  private static final String MOVES = "mobile.moves";

  // The scenes of the photos.
  static final String PHONE = "phone-";
  static final String TITLE = PHONE + "title";
  static final String PLAY = PHONE + "play";
  static final String END = PHONE + "game-over";

  private Mobile() {}

  /** In the order in which they are decided. What fails on the desktop too is charged there. */
  public static List<Rule> rules() {
    return List.of(
        Rule.of(STARTS, PlayChecks::starts).needing(Desktop.LOADS).excusedBy(Desktop.STARTS),
        Rule.of("mobile.viewport", LayoutChecks::viewport).needing(Desktop.LOADS),
        Rule.of(FITS, LayoutChecks::fits).needing(Desktop.LOADS),
        Rule.of("mobile.legible", LayoutChecks::legible).needing(STARTS),
        Rule.of("mobile.no-scroll", LayoutChecks::noScroll).needing(STARTS),
        Rule.of("mobile.targets", TargetsCheck::judge).needing(Desktop.LOADS),
        Rule.of(MOVES, MovesCheck::judge)
            .needing(STARTS, Desktop.RUNS)
            .excusedBy(Desktop.UNOBSTRUCTED),
        Rule.of("mobile.restart", PlayChecks::restart)
            .needing(STARTS, Desktop.RUNS, Desktop.GAME_OVER)
            .excusedBy(Desktop.RESTART, Desktop.ENDURANCE),
        Rule.of("mobile.numbers", PlayChecks::numbers)
            .needing(STARTS, Desktop.RUNS)
            .excusedBy(Desktop.NUMBERS, Desktop.UNOBSTRUCTED, MOVES));
  }
}
