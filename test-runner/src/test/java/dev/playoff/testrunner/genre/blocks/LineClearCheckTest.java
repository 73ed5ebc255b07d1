package dev.playoff.testrunner.genre.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineClearCheckTest {
  private static List<Verdict> verdicts(BiFunction<Grid, Cells, Cells> clearing) {
    return IntStream.range(0, 8)
        .mapToObj(seed -> LineClearCheck.judge(Simulation.stacking(seed, clearing)).verdict())
        .toList();
  }

  private static Cells without(Cells stack, int row) {
    return Cells.of(
        stack.stream()
            .filter(cell -> cell.row() != row)
            .map(cell -> cell.row() < row ? cell.moved(0, 1) : cell));
  }

  @Test
  void rightRulesPassWithAnyDice() {
    assertThat(verdicts(Grid::cleared)).containsOnly(Verdict.PASS);
  }

  @Test
  void rowsThatStayFail() {
    assertThat(verdicts((grid, stack) -> stack)).containsOnly(Verdict.FAIL);
  }

  @Test
  void oneRowOfTwoFails() {
    assertThat(
            verdicts(
                (grid, stack) ->
                    grid.fullRows(stack).stream()
                        .findFirst()
                        .map(row -> without(stack, row))
                        .orElse(stack)))
        .contains(Verdict.FAIL)
        .doesNotContain(Verdict.PASS);
  }

  @Test
  void restThatStaysInTheAirFails() {
    assertThat(
            verdicts(
                (grid, stack) -> {
                  List<Integer> full = grid.fullRows(stack);
                  return Cells.of(stack.stream().filter(cell -> !full.contains(cell.row())));
                }))
        .containsOnly(Verdict.FAIL);
  }

  @Test
  void takingTheLowestRowForAnyFullOneFails() {
    assertThat(
            verdicts(
                (grid, stack) ->
                    grid.fullRows(stack).stream()
                        .reduce(stack, (rest, row) -> without(rest, grid.bottom()), Cells::with)))
        .contains(Verdict.FAIL)
        .doesNotContain(Verdict.PASS);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9})
  void rowsThatGoWithoutTheirCellAtAWallFail(int column) {
    assertThat(
            verdicts(
                (grid, stack) -> {
                  Cells wall =
                      Cells.of(
                          IntStream.range(0, Grid.ROWS).mapToObj(row -> new Cell(column, row)));
                  return grid.fullRows(stack.with(wall)).stream()
                      .reduce(stack, LineClearCheckTest::without, Cells::with);
                }))
        .containsOnly(Verdict.FAIL);
  }

  @Test
  void piecesThatFallThroughTheStackFailTheFloor() {
    Cells square = Shape.O.cells();
    Cells stack = Shape.I.cells().moved(0, 19);
    Cells held = square.moved(0, 17);
    Moment unseen = new Recording(1).moment(0);
    Function<Cells, Optional<Verdict>> landingAt =
        place ->
            FloorCheck.sinking(
                    new Stacking(
                        Collections.nCopies(
                            2,
                            new Turn(
                                Simulation.WELL,
                                square,
                                unseen,
                                stack,
                                held,
                                unseen,
                                stack.with(place),
                                square))))
                .map(Finding::verdict);

    assertThat(landingAt.apply(held)).isEmpty();
    assertThat(landingAt.apply(held.moved(0, 1))).contains(Verdict.FAIL);
  }

  @Test
  void plannerSurvivesTenStagesOfTenRows() {
    Simulation game = new Simulation(1, Grid::cleared);
    List<Turn> turns =
        IntStream.range(0, 280).mapToObj(piece -> game.place(Planner.Wish.ANY_ROW)).toList();

    assertThat(turns.stream().mapToInt(turn -> turn.rows().size()).sum())
        .isGreaterThanOrEqualTo(100);
    assertThat(
            turns.stream()
                .mapToInt(turn -> Simulation.WELL.heightOf(turn.after()))
                .max()
                .orElseThrow())
        .isLessThanOrEqualTo(Grid.ROWS - Shape.CELLS);
  }
}
