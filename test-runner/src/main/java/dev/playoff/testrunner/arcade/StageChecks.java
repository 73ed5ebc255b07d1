package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.Optional;

/** Whether the stage shows, rises with play, and gets harder. */
final class StageChecks {
  private StageChecks() {}

  static Finding shown(Game game) {
    Optional<StageNumber> number = Climb.stageNumber(game);
    Finding finding;
    if (number.isPresent()) {
      finding = Finding.pass("The screen shows stage %.0f in play.", number.get().figure().value());
    } else if (Figure.all(game.opening()).isEmpty() && game.codeMentions(Words.STAGE.pattern())) {
      finding = Finding.blocked("No number on the screen could be read.");
    } else {
      finding = Finding.fail("No stage or level stays on the screen in play.");
    }
    return finding.shows(Idling.of(game).later(), "play", "In play");
  }

  static Finding up(Game game) {
    Climb climb = climb(game);
    Figure stage = Climb.stageNumber(game).orElseThrow().figure();
    Finding finding;
    if (climb.rose()) {
      finding = Finding.pass("Play takes the stage beyond %.0f.", stage.value());
    } else if (climb.earned().isPresent()) {
      finding =
          Finding.fail("The stage stays at %.0f, though %s.", stage.value(), climb.earned().get());
    } else {
      finding = Finding.blocked("The tester did not get far enough to earn the next stage.");
    }
    return pictured(finding, game, climb);
  }

  static Finding harder(Game game) {
    Climb climb = climb(game);
    Finding finding =
        climb
            .contrast()
            .map(
                found ->
                    found.harder()
                        ? Finding.pass("%s", found.words())
                        : Finding.fail("%s", found.words()))
            .orElseGet(
                () ->
                    climb.rose()
                        ? Finding.blocked("No clear difference between the stages was measured.")
                        : Finding.blocked("The tester did not reach a later stage."));
    return pictured(finding, game, climb);
  }

  private static Climb climb(Game game) {
    return Climb.of(game).orElseThrow(() -> new CannotTell("The stage could not be read."));
  }

  private static Finding pictured(Finding finding, Game game, Climb climb) {
    return finding
        .before(Idling.of(game).later(), "play", "The first stage")
        .after(climb.reached(), climb.rose() ? "later-stage" : "play", "After good play");
  }
}
