package dev.playoff.testrunner.genre.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Recording;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WellTest {
  private static final double PITCH = 27.4;

  private static Stream<Mark> tiles(Cells cells, int colour, int alpha) {
    return cells.stream()
        .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
        .map(
            cell ->
                new Box(
                    100 + (int) Math.round(cell.column() * PITCH),
                    50 + (int) Math.round(cell.row() * PITCH),
                    25,
                    25))
        .map(box -> new Mark(Mark.Kind.RECTANGLE, box, 1, colour, alpha, 0, 0, 0, ""));
  }

  private static Frame frame(Stream<Mark> first, Stream<Mark> second) {
    return new Frame(1, Stream.concat(first, second).toList(), 1);
  }

  @Test
  void mirroredShapesAreToldApartHoweverTheyAreTurned() {
    for (Shape shape : Shape.values()) {
      assertThat(shape.cells().turns())
          .allMatch(form -> Shape.of(form.moved(3, -2)).equals(Optional.of(shape)));
    }
    assertThat(Shape.of(Cells.drawn("##.##"))).isEmpty();
  }

  @Test
  void pieceComesBeforeItsGhost() {
    Cells piece = Shape.T.cells();

    List<Cluster> clusters =
        Cluster.in(frame(tiles(piece.moved(0, 18), 0xff, 20), tiles(piece, 0xff, 100)));

    assertThat(clusters).extracting(cluster -> cluster.box().y()).containsExactly(50, 543);
  }

  @Test
  void scaledWellIsReadTrulyDownToItsLastRow() {
    Cluster piece = Cluster.in(frame(tiles(Shape.O.cells(), 0xff, 100), Stream.of())).get(0);
    List<Box> fall =
        IntStream.range(0, 19)
            .boxed()
            .flatMap(row -> tiles(Shape.O.cells().moved(0, row), 0xff, 100))
            .map(Mark::box)
            .toList();

    Lattice lattice = piece.lattice().fittedTo(fall);

    assertThat(lattice.cellsIn(new Box(99, 49, 274, 548))).isEqualTo(Simulation.WELL);
    assertThat(lattice.cellsIn(new Box(99, 49, 274, 530)).rows()).isEqualTo(19);
  }

  @Test
  void emptyCellsAndSolidGhostAreNotFilled() {
    Cells piece = Shape.L.cells();
    Cells all = Cells.drawn(Collections.nCopies(20, "#".repeat(10)).toArray(String[]::new));
    Recording run = new Recording(1);
    run.reach(1);
    run.add(
        frame(
            Stream.concat(tiles(all, 0xeeeeee, 100), tiles(piece.moved(0, 18), 0x333333, 100)),
            tiles(piece, 0xff, 100)));
    Cluster cluster = Cluster.in(run.at(1)).get(0);

    Well well =
        Well.around(
            new FirstPiece(run.moment(1), cluster, Optional.empty(), List.of()), cluster.lattice());

    assertThat(well.read(run.at(1))).isEqualTo(cluster.cells());
  }
}
