package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.verdict.Verdicts;
import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.recording.Uncaught;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Marathon;
import dev.playoff.testrunner.scenario.Match;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the game survives a minute of mixed input, and all the other scenarios. */
final class EnduranceCheck {
  private static final int DEAD_STILL = 5 * Ticks.SECOND;

  private EnduranceCheck() {}

  static Finding judge(Game game) {
    Finding finding = breakdown(game).orElseGet(() -> afterMarathon(game));
    return finding.verdict() == Verdict.FAIL && stopsPlainPlay(game)
        ? finding.measured(Verdicts.STOPS_PLAIN_PLAY, true)
        : finding;
  }

  private static boolean stopsPlainPlay(Game game) {
    try {
      return game.newBot()
          .playPlainly(game)
          .filter(run -> run.breakdown().isPresent() || stopsAtAnError(game, run))
          .isPresent();
    } catch (CannotTell outOfTime) {
      return false;
    }
  }

  private static Finding afterMarathon(Game game) {
    Marathon marathon = Marathon.of(game);
    Recording run = marathon.recording();
    return breakdown(game)
        .or(
            () ->
                Stream.of(Match.of(game).recording(), run)
                    .filter(played -> wasKilled(game, played))
                    .findFirst()
                    .or(
                        () ->
                            game.stage().recordings().stream()
                                .filter(played -> stopsAtAnError(game, played))
                                .findFirst())
                    .map(EnduranceCheck::killed))
        .orElseGet(
            () ->
                Finding.pass("It survives %s of mixed input.", Ticks.inWords(marathon.ticks()))
                    .seenAt(run.moment(run.end())));
  }

  private static Optional<Finding> breakdown(Game game) {
    return game.stage().recordings().stream()
        .flatMap(
            run ->
                run.breakdown().stream()
                    .map(
                        notice ->
                            Finding.fail("The game %s.", notice.text())
                                .seenAt(run.moment(notice.tick()))))
        .findFirst();
  }

  private static boolean wasKilled(Game game, Recording run) {
    Frame last = run.at(run.end());
    return run.errors().stream().anyMatch(error -> error.tick() >= game.way().ticks())
        && Idling.of(game).advances()
        && Motion.in(run.framesFrom(run.end() - DEAD_STILL)) == Motion.STILL
        && game.ending().in(last).isEmpty()
        && !game.ending().asksForInput(last);
  }

  /**
   * Other scenarios may end in a pause or a break, so there the exception must be the turning
   * point.
   */
  private static boolean stopsAtAnError(Game game, Recording run) {
    return run.errors().stream()
            .map(Uncaught::tick)
            .anyMatch(
                tick ->
                    run.frames(tick + Ticks.SECOND, run.end()).size() >= 3
                        && run.end() >= tick + DEAD_STILL
                        && Motion.in(run.frames(tick - 2 * Ticks.SECOND, tick + Runs.LOOK))
                            == Motion.CLEAR
                        && Motion.in(run.framesFrom(tick + Ticks.SECOND)) == Motion.STILL)
        && wasKilled(game, run);
  }

  private static Finding killed(Recording run) {
    return Finding.fail("An exception stops the game in the middle of play.")
        .shows(run.moment(run.end()), "play", "Where it stopped");
  }
}
