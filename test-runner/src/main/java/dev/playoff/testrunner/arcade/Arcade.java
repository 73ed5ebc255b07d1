package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import java.util.List;

/** The checks of a game with credits, stages and continues. */
public final class Arcade {
  static final String GATE = "arcade.gate";
  static final String CREDITS_SHOWN = "arcade.credits-shown";
  static final String COUNTDOWN = "arcade.countdown";
  static final String CONTINUE = "arcade.continue";
  static final String CONTINUE_SAFE = "arcade.continue-safe";
  private static final String STAGE_SHOWN = "arcade.stage-shown";
  private static final String STAGE_UP = "arcade.stage-up";
  private static final String TIMEOUT = "arcade.timeout";

  private Arcade() {}

  /** The laps come straight after the climb, so that they can go on from its page. */
  public static List<Rule> rules() {
    return List.of(
        Rule.of("arcade.coin-key", CoinChecks::key).needing(Desktop.STARTS),
        Rule.of("arcade.coin-touch", CoinChecks::touch).needing(Desktop.STARTS),
        Rule.of("arcade.spends", CreditChecks::spends).needing(Desktop.RUNS),
        Rule.of(STAGE_SHOWN, StageChecks::shown).needing(Desktop.RUNS),
        Rule.of(STAGE_UP, StageChecks::up).needing(STAGE_SHOWN, "shooter.kills", "blocks.floor"),
        Rule.of("arcade.stage-harder", StageChecks::harder).needing(STAGE_UP),
        Rule.of(COUNTDOWN, FlowChecks::countdown).needing(Desktop.GAME_OVER),
        Rule.of(CONTINUE, ContinueChecks::resumes).needing(Desktop.GAME_OVER),
        Rule.of("arcade.continue-spends", ContinueChecks::spends).needing(Desktop.GAME_OVER),
        Rule.of(CONTINUE_SAFE, ContinueChecks::safe).needing(Desktop.GAME_OVER),
        Rule.of(TIMEOUT, FlowChecks::timeout).needing(Desktop.GAME_OVER),
        Rule.of("arcade.two-laps", LapsCheck::judge)
            .needing(Desktop.GAME_OVER)
            .excusedBy(COUNTDOWN, CONTINUE, CONTINUE_SAFE, TIMEOUT),
        Rule.of(CREDITS_SHOWN, CreditChecks::shown).needing(Desktop.RUNS),
        Rule.of(GATE, CreditChecks::gate).needing(Desktop.RUNS));
  }
}
