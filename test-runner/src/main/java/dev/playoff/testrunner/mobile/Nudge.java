package dev.playoff.testrunner.mobile;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Fingers;
import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.twins.Course;
import dev.playoff.testrunner.twins.Twins;
import java.util.Comparator;
import java.util.Optional;

/**
 * A slight push to the right, and a long wait. A full push ends at the wall, which hides a player
 * that runs away; and it goes left first, which hides one that answers any touch alike.
 *
 * @param soon how far the player had gone as the finger lifted, in widths of the play area
 * @param late how far in the end
 */
record Nudge(double soon, double late, Moment lifted, Moment end) {
  private static final int WATCH = 8 * Runs.LOOK;
  private static final double DRIFT = 0.15;
  private static final double NO_DRAG_GOES_FURTHER = 0.3;

  /** The nudge, if it shows that fingers which seem to steer do not. */
  static Optional<Nudge> slip(Game game, WayIn way, Fingers fingers, Steering steering) {
    return steering
        .player()
        .flatMap(player -> of(game.onPhone(), way, steering, fingers.nudge(player.box())))
        .filter(
            nudge ->
                nudge.wentLeft()
                    || (nudge.drift() > DRIFT
                        && nudge.late > NO_DRAG_GOES_FURTHER
                        && !keysDriftToo(game, nudge)));
  }

  /** Whether the player goes right, and keeps its height and so its shape. */
  static boolean slides(Game game, WayIn way, Fingers fingers, Steering steering) {
    return steering
        .player()
        .flatMap(player -> of(game.onPhone(), way, steering, fingers.nudge(player.box())))
        .filter(nudge -> nudge.late > 0)
        .isPresent();
  }

  /** A snake or a craft with momentum is meant to go on. */
  private static boolean keysDriftToo(Game game, Nudge touched) {
    if (game.genre() == Genre.BLOCKS || game.entrance().ways().isEmpty()) {
      return false;
    }
    Steering keys = KeyTrial.of(game).main();
    return keys.controls() instanceof Controls.Keys pair
        && of(game, game.way(), keys, Action.press(pair.right()))
            .filter(keyed -> keyed.drift() > touched.drift() / 2)
            .isPresent();
  }

  private static Optional<Nudge> of(Game game, WayIn way, Steering steering, Action push) {
    int from = steering.tick();
    Twins twins = game.runs().twins(way, from, push.with(Action.waiting(WATCH)));
    Optional<Player> player = steering.player();
    double width = game.area().width();
    return Course.in(twins, true).stream()
        .filter(course -> player.filter(it -> it.body().look().equals(course.look())).isPresent())
        .max(Comparator.comparingInt(course -> course.across().size()))
        .map(
            course ->
                new Nudge(
                    course.across().firstEntry().getValue() / width,
                    course.across().lastEntry().getValue() / width,
                    twins.active().moment(from + Runs.LOOK),
                    twins.active().moment(twins.to())));
  }

  boolean wentLeft() {
    return late < -0.02 && soon <= 0;
  }

  private double drift() {
    return late - soon;
  }
}
