package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Verdicts;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether a layer dims the play, or takes its input. */
final class UnobstructedCheck {
  private static final int DIMMED_PERCENT = 40;

  private UnobstructedCheck() {}

  static Finding judge(Game game) {
    Idling idling = Idling.of(game);
    return obstruction(game, idling).shows(idling.later(), "play", "In play");
  }

  private static Finding obstruction(Game game, Idling idling) {
    List<Frame> frames = idling.frames().stream().skip(1).toList();
    if (frames.isEmpty()) {
      return Finding.blocked("Play was too short to be seen.");
    }
    Box area = game.area();
    Set<Mark.Look> actors = actors(game, frames, area);
    int cover =
        frames.stream()
            .flatMap(frame -> frame.marks().stream())
            .filter(
                mark -> isPiece(mark, area) && (actors.isEmpty() || actors.contains(mark.look())))
            .mapToInt(Mark::cover)
            .min()
            .orElse(0);
    if (cover >= DIMMED_PERCENT) {
      return Finding.fail("A layer stays over the play area, and hides %d%% of it.", cover)
          .measured("coverPercent", cover);
    }
    boolean shielded =
        frames.stream()
            .allMatch(
                frame ->
                    frame.marks().stream()
                        .anyMatch(
                            mark ->
                                mark.is(Mark.Flag.SHIELDED)
                                    && mark.box().overlap(area) * 2 > area.area()));
    if (shielded && !MouseTrial.of(game).steering().works()) {
      Finding finding =
          Finding.fail("An unseen layer lies over the play area, and takes the mouse's input.");
      return KeyTrial.of(game).main().doesNothing()
          ? finding.measured(Verdicts.SWALLOWS_ALL_INPUT, true)
          : finding;
    }
    return Finding.pass("No layer dims the play area or takes its input.")
        .measured("coverPercent", cover);
  }

  /** The player, or else whatever moves. A background may be dimmed on purpose. */
  private static Set<Mark.Look> actors(Game game, List<Frame> frames, Box area) {
    return game.ifPlayed(KeyTrial.class)
        .flatMap(trial -> trial.main().player())
        .map(player -> Set.of(player.body().look()))
        .orElseGet(
            () ->
                Change.between(frames.get(0), frames.get(frames.size() - 1)).come().stream()
                    .filter(mark -> isPiece(mark, area))
                    .map(Mark::look)
                    .collect(Collectors.toSet()));
  }

  private static boolean isPiece(Mark mark, Box area) {
    return mark.graphic()
        && !mark.speck()
        && !mark.is(Mark.Flag.LAYER)
        && area.holdsCentreOf(mark.box());
  }
}
