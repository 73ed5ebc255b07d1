package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Verdicts;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether a layer dims the play, or takes its input. */
final class UnobstructedCheck {
  private static final int DIMMED_PERCENT = 40;

  private UnobstructedCheck() {}

  static Finding judge(Game game) {
    Idling idling = Idling.of(game);
    for (WayIn way : game.entrance().ways()) {
      List<Frame> frames = game.runs().ending(way).before(game.runs().watch(way, Runs.WATCH));
      if (cover(game, frames) >= DIMMED_PERCENT && cover(game, game.opening()) < DIMMED_PERCENT) {
        return Finding.fail("If you %s to start, a layer stays over the play area.", way.words())
            .shows(game.runs().idle(way).moment(way.ticks() + 2 * Ticks.SECOND), "play", "In play");
      }
    }
    return obstruction(game, idling).shows(idling.later(), "play", "In play");
  }

  private static Finding obstruction(Game game, Idling idling) {
    List<Frame> frames = idling.frames().stream().skip(1).toList();
    if (frames.isEmpty()) {
      return Finding.blocked("Play was too short to be seen.");
    }
    Box area = game.area();
    int cover = cover(game, frames);
    if (cover >= DIMMED_PERCENT) {
      return Finding.fail("A layer stays over the action, and dims it by %d%%.", cover)
          .measured("coverPercent", cover);
    }
    if (hasPanel(game, frames, area)) {
      return Finding.fail("A panel stays in the middle of the play area, and hides what passes.");
    }
    boolean shielded =
        frames.stream()
            .skip(frames.size() / 2)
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

  /** Whether a layer lies in the middle throughout, above the player and over things that move. */
  private static boolean hasPanel(Game game, List<Frame> frames, Box area) {
    List<Frame> settled = frames.stream().skip(Ticks.SECOND / Runs.LOOK).toList();
    Optional<Player> player = game.ifPlayed(KeyTrial.class).flatMap(trial -> trial.main().player());
    if (settled.size() < Runs.WATCH / Runs.LOOK || player.isEmpty()) {
      return false;
    }
    return settled.get(0).marks().stream()
        .dropWhile(mark -> !mark.look().equals(player.get().body().look()))
        .filter(mark -> mark.is(Mark.Flag.LAYER) && mark.box().holdsCentreOf(area))
        .filter(layer -> layer.alpha() >= DIMMED_PERCENT && layer.box().area() * 12 >= area.area())
        .filter(layer -> settled.stream().allMatch(frame -> frame.marks().contains(layer)))
        .anyMatch(
            layer ->
                Motion.movers(settled)
                    .filter(mark -> !game.scenery().has(mark))
                    .anyMatch(
                        mark ->
                            mark.cover() >= DIMMED_PERCENT
                                && layer.box().holdsCentreOf(mark.box())));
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

  /** How much of the actors is hidden, in percent, when they show best. */
  private static int cover(Game game, List<Frame> frames) {
    if (frames.isEmpty()) {
      return 0;
    }
    Box area = game.area();
    Set<Mark.Look> actors = actors(game, frames, area);
    return frames.stream()
        .flatMap(frame -> frame.marks().stream())
        .filter(mark -> isPiece(mark, area) && (actors.isEmpty() || actors.contains(mark.look())))
        .mapToInt(Mark::cover)
        .min()
        .orElse(0);
  }
}
