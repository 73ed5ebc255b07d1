package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.twins.Twins;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one pair of inputs does to the player.
 *
 * @param controls the inputs, as a player would name them
 * @param tick when they were first seen to have an effect
 */
public record Steering(
    Controls controls, Push left, Push right, Optional<Player> player, int tick) {
  /** After the way in. A game may count down or fly the player in before it takes input. */
  private static final List<Integer> DELAYS = List.of(12, 120, 300, 660);

  private static final Comparator<Steering> BEST_FIRST =
      Comparator.comparing((Steering steering) -> !steering.works())
          .thenComparing(steering -> steering.left.orBetter(steering.right).outcome());

  /** Tries the controls after a way in, at later and later moments until they have an effect. */
  public static Steering of(Runs runs, WayIn way, Controls controls) {
    Steering best = firstThatWorks(runs, way, controls, DELAYS);
    // A player that is already going left shows nothing until it is sent right.
    return best.doesNothing() ? at(runs, way, controls, best.tick, true) : best;
  }

  /** The same within the first five seconds, for controls that the game may well lack. */
  public static Steering briefly(Runs runs, WayIn way, Controls controls) {
    return firstThatWorks(runs, way, controls, DELAYS.subList(0, 3));
  }

  private static Steering firstThatWorks(
      Runs runs, WayIn way, Controls controls, List<Integer> delays) {
    Steering best = atOnce(runs, way, controls);
    for (int delay : delays.subList(1, delays.size())) {
      int tick = way.ticks() + delay;
      if (best.works() || runs.endsBy(way, tick + Swerve.PUSH)) {
        break;
      }
      Steering later = at(runs, way, controls, tick);
      best = BEST_FIRST.compare(later, best) < 0 ? later : best;
    }
    return best;
  }

  /** The first input of this kind that changes anything, with the wait before it. */
  public static Optional<Action> whenHeard(Runs runs, WayIn way, Action input) {
    return DELAYS.subList(0, 3).stream()
        .filter(
            delay ->
                runs.twins(way, way.ticks() + delay, input.with(Action.waiting(Swerve.PUSH)))
                    .differ())
        .findFirst()
        .map(delay -> Action.waiting(delay).then(input));
  }

  /** Tries them once, soon after the way in. */
  public static Steering atOnce(Runs runs, WayIn way, Controls controls) {
    return at(runs, way, controls, way.ticks() + DELAYS.get(0));
  }

  /** Tries them once, at a tick. */
  public static Steering at(Runs runs, WayIn way, Controls controls, int tick) {
    return at(runs, way, controls, tick, false);
  }

  private static Steering at(Runs runs, WayIn way, Controls controls, int tick, boolean thorough) {
    Twins leftFirst = runs.twins(way, tick, controls.swerve(-1));
    Swerve one = Swerve.of(leftFirst, -1);
    if ((one.first().worked() && one.second().worked()) || (!thorough && !leftFirst.differ())) {
      return new Steering(controls, one.first(), one.second(), one.player(), tick);
    }
    Swerve other = Swerve.of(runs.twins(way, tick, controls.swerve(1)), 1);
    return new Steering(
        controls,
        better(one.first(), other.second()),
        better(other.first(), one.second()),
        one.player().or(other::player),
        tick);
  }

  /** A second push follows a first one, so it tells only where the first met a wall. */
  private static Push better(Push first, Push second) {
    return first.outcome() == Push.Outcome.NOTHING || first.outcome() == Push.Outcome.UNCLEAR
        ? first.orBetter(second)
        : first;
  }

  public boolean works() {
    return left.worked() && right.worked();
  }

  public boolean doesNothing() {
    return left.outcome() == Push.Outcome.NOTHING && right.outcome() == Push.Outcome.NOTHING;
  }

  /** The player's speed while a key is held, in pixels a tick. */
  public double speed() {
    return Math.max(left.distance(), right.distance()) / Swerve.HOLD;
  }

  /** Whether the controls were seen to change anything, as opposed to the game ending first. */
  public boolean hasEffect() {
    return !doesNothing() && left.after().tick() > tick;
  }
}
