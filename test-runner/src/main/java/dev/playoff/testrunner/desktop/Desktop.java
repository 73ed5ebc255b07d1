package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Verdicts;
import dev.playoff.testrunner.check.Rule;
import java.util.List;
import java.util.stream.Stream;

/** The checks that any game gets with a keyboard and a mouse. */
public final class Desktop {
  public static final String LOADS = "desktop.loads";
  public static final String STARTS = "desktop.starts";
  public static final String RUNS = "desktop.runs";
  public static final String UNOBSTRUCTED = "desktop.unobstructed";
  public static final String KEYS = "desktop.keys";
  public static final String NUMBERS = "desktop.numbers";
  public static final String GAME_OVER = "desktop.game-over";
  public static final String RESTART = "desktop.restart";
  public static final String ENDURANCE = "desktop.endurance";

  /** Without enemies there is nothing to score on or to lose to. */
  private static final String[] EMPTY_PLAY = {
    UNOBSTRUCTED, ENDURANCE, "shooter.enemies", "defense.enemies", "blocks.gravity"
  };

  private Desktop() {}

  /** The rules that suit a page that is no game, around others. */
  public static List<Rule> ofAnyPage(List<Rule> others) {
    return rules(List.of(), others).stream()
        .filter(rule -> others.contains(rule) || Verdicts.OF_ANY_PAGE.contains(rule.id()))
        .toList();
  }

  /**
   * The desktop's rules around those of a genre and of other suites, in the order in which they are
   * decided.
   */
  public static List<Rule> rules(List<Rule> genre, List<Rule> others) {
    List<Rule> play =
        List.of(
            Rule.of(LOADS, PageChecks::loads),
            Rule.of(STARTS, StartCheck::starts).needing(LOADS),
            Rule.of(RUNS, RunsCheck::judge).needing(STARTS),
            Rule.of(KEYS, KeysCheck::judge).needing(RUNS).excusedBy(UNOBSTRUCTED),
            Rule.of("desktop.mouse", MouseCheck::judge).needing(RUNS).excusedBy(UNOBSTRUCTED),
            Rule.of(UNOBSTRUCTED, UnobstructedCheck::judge).needing(STARTS),
            Rule.of("desktop.pause", PauseCheck::judge).needing(RUNS).excusedBy(UNOBSTRUCTED),
            Rule.of(GAME_OVER, GameOverCheck::judge).needing(RUNS).excusedBy(EMPTY_PLAY),
            Rule.of(RESTART, RestartCheck::judge)
                .needing(GAME_OVER)
                .excusedBy(UNOBSTRUCTED, ENDURANCE, NUMBERS),
            Rule.of(NUMBERS, NumbersCheck::judge).needing(RUNS).excusedBy(EMPTY_PLAY));
    // These look back over the desktop's scenarios, and the last two over those of every suite.
    List<Rule> stamina =
        List.of(
            Rule.of(ENDURANCE, EnduranceCheck::judge).needing(RUNS),
            Rule.of("desktop.sound", PageChecks::sound).needing(RUNS).excusedBy(EMPTY_PLAY));
    List<Rule> last =
        List.of(
            Rule.of("desktop.no-errors", PageChecks::noErrors).needing(LOADS),
            Rule.of("desktop.offline", PageChecks::offline));
    return Stream.of(play, genre, stamina, others, last).flatMap(List::stream).toList();
  }
}
