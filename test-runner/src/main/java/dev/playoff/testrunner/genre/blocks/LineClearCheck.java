package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether full rows go, and the rest moves down. */
final class LineClearCheck {
  private LineClearCheck() {}

  static Finding judge(Game game) {
    Survey survey = Survey.of(game);
    if (survey.floorIsHidden()) {
      return Finding.hiddenBy(Blocks.BOARD);
    }
    return survey.pushes().isEmpty() ? WellChecks.unsteered(game) : judge(Stacking.of(game));
  }

  static Finding judge(Stacking stacking) {
    List<Turn> turns = stacking.turns();
    long rows = turns.stream().filter(Turn::wentRight).mapToLong(turn -> turn.rows().size()).sum();
    List<Turn> hasty = stacking.clearedTooSoon();
    if (hasty.size() >= 2) {
      return Finding.fail("A row goes before it is full.")
          .before(hasty.get(0).aimed(), "play", "This piece will leave a gap")
          .after(hasty.get(0).settled(), "play", "After it has landed")
          .measured("rows", rows);
    }
    Optional<Clearing> failing =
        Stream.of(Clearing.values()).filter(kind -> kind.fails(turns)).findFirst();
    if (failing.isPresent() && stacking.isTrustworthy()) {
      Turn turn = failing.get().wrong(turns).get(0);
      Finding finding = Finding.fail("With %s, %s.", failing.get().words, fault(turn));
      return shown(failing.get() == Clearing.DOUBLE ? finding.worked(1, 2) : finding, turn)
          .measured("rows", rows);
    }
    Optional<Clearing> open =
        Stream.of(Clearing.values())
            .filter(
                kind ->
                    !kind.works(turns) && (kind != Clearing.RAISED || !kind.wrong(turns).isEmpty()))
            .findFirst();

    Optional<String> untried =
        open.map(kind -> kind.words)
            .or(() -> stacking.untriedGap().map(any -> "a row with a gap at each wall"));
    Finding finding;
    if (untried.isPresent()) {
      finding =
          Finding.blocked(
              "In %d pieces %d rows were cleared, but the tester could not try %s.",
              turns.size(), rows, untried.get());
    } else if (!hasty.isEmpty()) {
      finding = Finding.blocked("Full rows go, but once a row with a gap in it seemed to go too.");
    } else {
      finding =
          shown(
              Finding.pass("Full rows go, singly and two at once, and the rest moves down."),
              Clearing.DOUBLE.right(turns).get(0));
    }
    return finding.measured("pieces", turns.size()).measured("rows", rows);
  }

  private static String fault(Turn turn) {
    if (!turn.grid().fullRows(turn.after()).isEmpty()) {
      return turn.after().equals(turn.stack().with(turn.landed()))
          ? "nothing is cleared"
          : "a full row stays behind";
    }
    return turn.after().size() == turn.grid().cleared(turn.stack().with(turn.landed())).size()
        ? "the rest does not move down as it should"
        : "the wrong cells go";
  }

  private static Finding shown(Finding finding, Turn turn) {
    return finding
        .before(turn.aimed(), "play", "This piece will complete a row")
        .after(turn.settled(), "play", "After it has landed");
  }
}
