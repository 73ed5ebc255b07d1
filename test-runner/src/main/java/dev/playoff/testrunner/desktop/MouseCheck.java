package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Controls;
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
    Steering steering = trial.steering();
    Controls.Mouse mouse = trial.mouse();
    OptionalDouble left = miss(steering, steering.left(), steering.left().after(), mouse.leftX());
    OptionalDouble right =
        miss(steering, steering.right(), steering.right().after(), mouse.rightX());
    if (left.isPresent() && right.isEmpty()) {
      // The way to the right is twice as long.
      Twins longer =
          game.runs()
              .twins(
                  game.way(),
                  steering.tick(),
                  mouse.swerve(-1).then(Action.waiting(2 * Ticks.SECOND)));
      right = miss(steering, steering.right(), longer.active().moment(longer.to()), mouse.rightX());
    }
    Box area = game.area();
    // Misses that mirror each other are a sensitivity; misses to one side are wrong coordinates.
    double bias = (left.orElse(0) + right.orElse(0)) / 2;
    if (left.isPresent()
        && right.isPresent()
        && Math.abs(bias) > Math.max(20, area.width() * 0.045)) {
      return Finding.fail(
          "The player follows the mouse, but stops %d pixels to the %s of it.",
          Math.round(Math.abs(bias)), bias < 0 ? "left" : "right");
    }
    return Finding.pass(
        "The player follows the mouse when it is %s.",
        trial.mouse().dragging() ? "dragged" : "moved");
  }

  /** How far right of the pointer the player came to rest; empty if it was still on its way. */
  private static OptionalDouble miss(Steering steering, Push push, Moment after, int pointer) {
    Box arrival = push.arrival();
    if (arrival == null || steering.player().isEmpty()) {
      return OptionalDouble.empty();
    }
    Player player = steering.player().get();

    Optional<Box> now = player.in(after.frame(), arrival);
    Optional<Box> earlier = player.in(after.recording().at(after.tick() - Runs.LOOK), arrival);
    return now.isPresent()
            && earlier.isPresent()
            && Math.abs(now.get().x() - earlier.get().x()) <= 8
        ? OptionalDouble.of(now.get().centreX() - pointer)
        : OptionalDouble.empty();
  }
}
