package dev.playoff.testrunner.desktop;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Push;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import dev.playoff.testrunner.twins.Twins;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Whether the player follows the mouse. */
final class MouseCheck {
  private MouseCheck() {}

  static Finding judge(Game game) {
    boolean expected = game.genre() == Genre.SHOOTER;
    Finding none = Finding.notOffered("Nothing in this game is steered with the mouse.");
    if (!expected && !MouseTrial.isCoded(game)) {
      return none;
    }
    if (game.genre() == Genre.DEFENSE && !KeyTrial.of(game).main().works()) {
      // Without a player, what follows the mouse is a tower yet to be placed.
      return KeysCheck.promises(game)
          .filter(line -> line.says(Words.MOUSE))
          .findFirst()
          .map(promise -> MouseTrial.of(game))
          .filter(trial -> trial.mouse().dragging() && !trial.steering().works())
          .map(
              trial ->
                  SteeringEvidence.add(
                      Finding.fail("The mouse: the player does not move."), trial.steering()))
          .orElse(none);
    }
    MouseTrial trial = MouseTrial.of(game);
    Steering steering = trial.steering();
    Optional<Player> keyed = KeyTrial.of(game).main().player();
    boolean aims =
        keyed.isPresent()
            && steering
                .player()
                .filter(moved -> Collections.disjoint(moved.looks(), keyed.get().looks()))
                .isPresent();
    if (steering.works() && !aims) {
      for (WayIn way : game.entrance().ways()) {
        Steering again = trial.after(game, way);
        if (!again.works()) {
          String controls = "The mouse, if you " + way.words() + " to start";
          return SteeringEvidence.add(SteeringEvidence.fault(again, controls), again);
        }
      }
      return arrival(game, trial)
          .before(steering.left().before(), "play", "Before steering")
          .after(steering.left().after(), "play", "With the mouse on the left");
    }
    if (!expected
        && (aims
            || keyed.isEmpty()
            || game.genre() == Genre.BLOCKS
            || (steering.player().isEmpty()
                && !(steering.doesNothing() && game.helpSays(Words.MOUSE))))) {
      return none;
    }
    return SteeringEvidence.add(
        aims
            ? Finding.fail("The mouse moves something, but not the player.")
            : SteeringEvidence.fault(steering, "The mouse"),
        steering);
  }

  private static Finding arrival(Game game, MouseTrial trial) {
    OptionalDouble left = miss(game, trial, -1);
    OptionalDouble right = miss(game, trial, 1);
    double slack = Math.max(20, game.area().width() * 0.045);
    // Misses that mirror each other are a sensitivity; misses to one side are wrong coordinates.
    double bias = (left.orElse(0) + right.orElse(0)) / 2;
    if (left.isPresent() && right.isPresent() && Math.abs(bias) > slack) {
      return Finding.fail(
          "The player follows the mouse, but stops %d pixels to the %s of it.",
          Math.round(Math.abs(bias)), bias < 0 ? "left" : "right");
    }
    // Coordinates that are not scaled are right at the left edge, and ever more wrong from there.
    if (game.genre() == Genre.SHOOTER
        && trial.steering().player().isPresent()
        && (right.isEmpty() || (left.isEmpty() && Math.abs(right.getAsDouble()) > slack))) {
      return Finding.blocked("The player follows the mouse, but was not seen to come to rest.")
          .worked(1, 2);
    }
    return Finding.pass(
        "The player follows the mouse when it is %s.",
        trial.mouse().dragging() ? "dragged" : "moved");
  }

  /**
   * How far right of the pointer the player came to rest, on the left for -1 or the right for 1.
   */
  private static OptionalDouble miss(Game game, MouseTrial trial, int side) {
    Steering steering = trial.steering();
    if (steering.player().isEmpty()) {
      return OptionalDouble.empty();
    }
    Player player = steering.player().get();
    Push push = side < 0 ? steering.left() : steering.right();
    Box near = requireNonNullElse(push.arrival(), player.box());
    int pointer = side < 0 ? trial.mouse().leftX() : trial.mouse().rightX();
    return rest(player, push.after(), near)
        .or(
            () -> {
              Action longer = trial.mouse().swerve(-side).then(Action.waiting(2 * Ticks.SECOND));
              Twins twins = game.runs().twins(game.way(), steering.tick(), longer);
              return rest(player, twins.active().moment(twins.to()), near);
            })
        .stream()
        .mapToDouble(place -> place.centreX() - pointer)
        .findFirst();
  }

  /** By its last two sightings, since it may blink; empty if it was still on its way. */
  private static Optional<Box> rest(Player player, Moment end, Box near) {
    List<Box> places =
        Lists.reverse(end.recording().frames(end.tick() - 3 * Runs.LOOK, end.tick())).stream()
            .flatMap(frame -> player.in(frame, near).stream())
            .toList();
    return places.size() >= 2 && Math.abs(places.get(0).x() - places.get(1).x()) <= 8
        ? Optional.of(places.get(0))
        : Optional.empty();
  }
}
