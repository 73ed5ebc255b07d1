package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether some place beside the well shows the piece that comes next. */
final class PreviewCheck {
  private static final int LEAST_TURNS = 6;

  /** What one place showed while a piece was played. */
  private record Promise(Turn turn, Set<Shape> shown) {
    boolean kept() {
      return Shape.of(turn.next()).filter(shown::contains).isPresent();
    }
  }

  private PreviewCheck() {}

  static Finding judge(Game game) {
    return judge(Survey.of(game).well(), Stacking.of(game));
  }

  static Finding judge(Well well, Stacking stacking) {
    List<Turn> turns =
        stacking.turns().stream().filter(turn -> Shape.of(turn.next()).isPresent()).toList();
    if (turns.size() < LEAST_TURNS) {
      return Finding.blocked("Only %d pieces could be played.", turns.size());
    }
    List<List<Cluster>> beside =
        turns.stream().map(turn -> previews(well, turn.aimed().frame())).toList();
    // A queue, a held piece and a table of counts all show pieces: the best place is the preview.
    List<Promise> promises =
        beside.stream()
            .limit(LEAST_TURNS)
            .flatMap(List::stream)
            .map(place -> promises(place, turns, beside))
            .max(Comparator.comparingLong(all -> all.stream().filter(Promise::kept).count()))
            .orElse(List.of());
    if (promises.size() < turns.size() * 0.6) {
      return (promises.isEmpty() && !changesBeside(well, turns)
              ? Finding.fail("Nothing on screen shows the next piece.")
              : Finding.blocked("No preview could be read beside the well."))
          .shows(turns.get(0).aimed(), "play", "In play");
    }
    List<Promise> broken = promises.stream().filter(promise -> !promise.kept()).toList();
    Turn example =
        (broken.size() * 10 <= promises.size()
                ? promises.stream().filter(Promise::kept)
                : broken.stream())
            .map(Promise::turn)
            .min(
                Comparator.comparing(
                    turn -> turn.aimed().recording().photo(turn.aimed().tick()).isEmpty()))
            .orElseThrow();
    Finding finding;
    if (broken.size() * 10 <= promises.size()) {
      finding = Finding.pass("The preview shows the piece that comes next.");
    } else if (broken.stream().filter(promise -> promise.turn.wentRight()).count() >= 3) {
      finding =
          Finding.fail(
              "%d times in %d, the piece that comes is not the one in the preview.",
              broken.size(), promises.size());
    } else {
      finding =
          Finding.blocked(
              "The preview was right %d times in %d.",
              promises.size() - broken.size(), promises.size());
    }
    return finding
        .measured("pieces", promises.size())
        .before(example.aimed(), "play", "The preview")
        .after(example.settled(), "play", "The piece that came");
  }

  private static List<Cluster> previews(Well well, Frame frame) {
    Box box = well.box().grown(0, (int) well.lattice().down());
    return Cluster.among(
        Paint.tilesIn(frame)
            .filter(
                tile ->
                    tile.visible()
                        && !(box.holdsCentreOf(tile.box()) && well.lattice().isCell(tile.box()))));
  }

  private static List<Promise> promises(
      Cluster place, List<Turn> turns, List<List<Cluster>> beside) {
    double reach = 1.8 * place.lattice().across();
    List<Promise> promises = new ArrayList<>();
    for (int index = 0; index < turns.size(); index++) {
      Set<Shape> shown =
          beside.get(index).stream()
              .filter(cluster -> cluster.box().distance(place.box()) < reach)
              .flatMap(cluster -> Shape.of(cluster.cells()).stream())
              .collect(Collectors.toSet());
      if (!shown.isEmpty()) {
        promises.add(new Promise(turns.get(index), shown));
      }
    }
    return promises;
  }

  /** Whether any picture or word that is not a cell of the well differs from piece to piece. */
  private static boolean changesBeside(Well well, List<Turn> turns) {
    Frame first = turns.get(0).aimed().frame();
    Box box = well.box().grown(0, (int) well.lattice().down());
    long changes =
        turns.stream()
            .map(turn -> turn.aimed().frame())
            .filter(
                frame ->
                    !Signs.wordingsIn(List.of(frame)).equals(Signs.wordingsIn(List.of(first)))
                        || Change.between(first, frame).come().stream()
                            .anyMatch(
                                mark ->
                                    mark.graphic()
                                        && !mark.speck()
                                        && !box.holdsCentreOf(mark.box())))
            .count();
    return changes * 2 > turns.size();
  }
}
