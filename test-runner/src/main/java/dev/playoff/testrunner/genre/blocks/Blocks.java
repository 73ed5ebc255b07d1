package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.List;

/** The rules of a falling-block game. */
public final class Blocks {
  static final String BOARD = "blocks.board";

  private static final String GRAVITY = "blocks.gravity";
  private static final String ROTATE = "blocks.rotate";
  private static final String WALLS = "blocks.walls";
  private static final String FLOOR = "blocks.floor";

  private Blocks() {}

  public static List<Rule> rules() {
    return List.of(
        // A piece that obeys the keys and never falls is this check's own defect.
        Rule.of(GRAVITY, PieceChecks::gravity).needing(Desktop.STARTS),
        Rule.of(BOARD, WellChecks::board).needing(Desktop.RUNS),
        Rule.of(WALLS, WellChecks::walls).needing(Desktop.RUNS),
        Rule.of(FLOOR, FloorCheck::judge).needing(Desktop.RUNS, GRAVITY),
        Rule.of(ROTATE, PieceChecks::rotate).needing(Desktop.RUNS).excusedBy(GRAVITY),
        Rule.of("blocks.pieces", PieceChecks::pieces).needing(Desktop.RUNS).excusedBy(GRAVITY),
        Rule.of("blocks.line-clear", LineClearCheck::judge).needing(Desktop.RUNS, WALLS, FLOOR),
        Rule.of("blocks.next", PreviewCheck::judge).needing(Desktop.RUNS).excusedBy(GRAVITY));
  }

  /** Whether a game has a piece of four tiles that falls, or is steered, in a deep well. */
  public static boolean fits(Game game) {
    boolean tiled =
        Idling.of(game).frames().stream().anyMatch(frame -> !Cluster.in(frame).isEmpty());
    if (!tiled || FirstPiece.of(game).isEmpty()) {
      return false;
    }
    Survey survey = Survey.of(game);
    return survey.drawn().isPresent()
        || (survey.grid().columns() == Grid.COLUMNS && survey.succeeded());
  }
}
