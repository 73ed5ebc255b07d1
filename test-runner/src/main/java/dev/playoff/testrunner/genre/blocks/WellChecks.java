package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.genre.blocks.Survey.Position;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.KeyTrial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether the well is of the right size, and holds the pieces in. */
final class WellChecks {
  private WellChecks() {}

  static Finding board(Game game) {
    Survey survey = Survey.of(game);
    return size(survey).shows(survey.landing().moment(), "play", "The well");
  }

  private static Finding size(Survey survey) {
    if (survey.drawn().isEmpty()) {
      return survey.pushes().isEmpty() || survey.grid().columns() <= Grid.COLUMNS
          ? Finding.blocked("The well's outline could not be made out.")
          : Finding.fail(
              "A piece can be moved across %d columns, not 10.", survey.grid().columns());
    }
    Grid drawn = survey.drawn().get();
    if (survey.floorIsHidden()) {
      return survey.isCovered()
          ? Finding.fail("Something covers the bottom of the well, and pieces land behind it.")
          : Finding.fail(
              "Only %d rows show, and pieces fall out of sight below them.", drawn.rows());
    }
    if (drawn.columns() != Grid.COLUMNS || drawn.rows() != Grid.ROWS) {
      return Finding.fail(
          "The well shows %d x %d cells, not 10 x 20.", drawn.columns(), drawn.rows());
    }
    Cells piece = survey.first().cluster().cells();
    if (survey.landing().cells().isEmpty() && survey.succeeded() && piece.top() == piece.bottom()) {
      return Finding.blocked(
          "The first piece vanishes at the bottom, so the well may go on below.");
    }
    Grid window = survey.well().lattice().cellsIn(Box.WINDOW);
    if (window.bottom() < drawn.bottom()) {
      return Finding.fail(
          "The well's last %d rows are below the edge of the window.",
          drawn.bottom() - window.bottom());
    }
    return window.top() > drawn.top()
            || window.left() > drawn.left()
            || window.right() < drawn.right()
        ? Finding.fail("A part of the well is beyond the edge of the window.")
        : Finding.pass("The well is 10 x 20, and all of it shows.");
  }

  static Finding walls(Game game) {
    Survey survey = Survey.of(game);
    if (survey.pushes().isEmpty()) {
      return unsteered(game);
    }
    Grid walls = survey.drawn().orElse(survey.grid());
    List<List<Position>> turned = Handling.of(game).rotation().atWalls();
    List<String> faults = new ArrayList<>();
    List<Position> shown = new ArrayList<>(survey.pushes());
    for (int side = 0; side < 2; side++) {
      List<Position> positions = new ArrayList<>(List.of(survey.pushes().get(side)));
      // Once a piece is near the floor, it may lock before it has been pushed.
      (turned.isEmpty() ? List.<Position>of() : turned.get(side))
          .stream()
              .takeWhile(
                  at ->
                      at.cells().size() <= Shape.CELLS
                          && at.cells().bottom() < survey.grid().bottom() - 1)
              .forEach(positions::add);
      for (Position position : positions) {
        Optional<String> fault = fault(position.cells(), walls, side == 0);
        if (fault.isPresent()) {
          faults.add(fault.get());
          shown.set(side, position);
          break;
        }
      }
    }
    Finding finding;
    if (survey.pushes().stream().anyMatch(push -> push.cells().size() > Shape.CELLS)) {
      finding = Finding.blocked("The piece could not be followed to the walls.");
    } else if (!faults.isEmpty()) {
      finding =
          Finding.fail("The piece %s.", String.join(", and ", faults)).worked(2 - faults.size(), 2);
    } else if (survey.drawn().isEmpty() && walls.columns() != Grid.COLUMNS) {
      finding =
          Finding.blocked(
              "The piece crosses %d columns, but no walls could be made out.", walls.columns());
    } else {
      finding = Finding.pass("The piece reaches both walls, and passes neither.");
    }
    return finding
        .measured("columns", survey.grid().columns())
        .before(shown.get(0).moment(), "play", "Pushed to the left")
        .after(shown.get(1).moment(), "play", "Pushed to the right");
  }

  private static Optional<String> fault(Cells piece, Grid walls, boolean left) {
    String wall = left ? "left" : "right";
    int gap = left ? piece.left() - walls.left() : walls.right() - piece.right();
    if (piece.size() < Shape.CELLS || !piece.isOnePiece() || gap < 0) {
      return Optional.of("goes through the " + wall + " wall");
    }
    return gap == 0
        ? Optional.empty()
        : Optional.of(
            "stops "
                + gap
                + (gap == 1 ? " column" : " columns")
                + " short of the "
                + wall
                + " wall");
  }

  /** For a check that needs the keys, where they moved no piece. */
  static Finding unsteered(Game game) {
    return KeyTrial.of(game).main().doesNothing()
        ? Finding.hiddenBy(Desktop.KEYS)
        : Finding.blocked("The tester could not move the piece sideways.");
  }
}
