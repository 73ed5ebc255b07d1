package dev.playoff.testrunner.genre.blocks;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;

/** Whether pieces come to rest on the floor, and on each other. */
final class FloorCheck {
  private FloorCheck() {}

  static Finding judge(Game game) {
    Survey survey = Survey.of(game);
    if (survey.floorIsHidden()) {
      return Finding.hiddenBy(Blocks.BOARD);
    }
    Finding finding = restOfFirst(game, survey);
    return finding.verdict() == Verdict.PASS && !survey.pushes().isEmpty()
        ? sinking(Stacking.of(game)).orElse(finding)
        : finding;
  }

  /** The failure of a game whose pieces take the stack for thin air. */
  static Optional<Finding> sinking(Stacking stacking) {
    List<Turn> held =
        stacking.turns().stream()
            .filter(turn -> turn.landed().bottom() < turn.grid().bottom())
            .toList();
    List<Turn> sunk = held.stream().filter(Turn::sank).toList();
    return sunk.size() >= 2 && sunk.size() > held.stream().filter(Turn::wentRight).count()
        ? Optional.of(
            Finding.fail("Pieces fall through those that have landed.")
                .worked(1, 2)
                .before(sunk.get(0).aimed(), "play", "This piece should land on the stack")
                .after(sunk.get(0).settled(), "play", "It lies on the floor"))
        : Optional.empty();
  }

  private static Finding restOfFirst(Game game, Survey survey) {
    // Some games lock a piece only when it is dropped, or very late.
    boolean followed =
        survey.succeeded() || Stacking.of(game).turns().stream().anyMatch(Turn::wentRight);
    return rest(survey, followed)
        .before(survey.first().seen(), "play", "The first piece")
        .after(survey.landing().moment(), "play", "Some seconds after its fall");
  }

  private static Finding rest(Survey survey, boolean followed) {
    Cells landed = survey.landing().cells();
    int bottom = survey.grid().bottom();
    int gap = survey.drawn().map(drawn -> drawn.bottom() - bottom).orElse(0);
    if (landed.isEmpty()) {
      return survey.drawn().isEmpty() || gap > 1
          ? Finding.blocked("The piece was lost from sight on its way down.")
          : Finding.fail("The piece does not stay on the floor: it disappears.");
    }
    if (landed.equals(survey.first().cluster().cells())) {
      return Finding.blocked("The piece could not be brought down.");
    }
    if (gap != 0) {
      return gap > 0
          ? Finding.fail("The piece stops in mid-air, %d rows above the floor.", gap)
          : Finding.fail("The piece sinks %d rows through the floor.", -gap);
    }
    if (!followed) {
      return Finding.fail("The piece reaches the floor, but no other piece follows it.");
    }
    return survey.drawn().isEmpty()
            && bottom - survey.first().cluster().cells().top() < Grid.ROWS - 3
        ? Finding.blocked("The piece comes to rest, but no floor could be made out.")
        : Finding.pass("The piece lands on the floor, and stays there when the next comes.");
  }
}
