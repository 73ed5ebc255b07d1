package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Input;
import java.util.Optional;

/** Steers the ship by whatever means was found to work. */
record Helm(Box area, Optional<Steering> steering) {
  /** Sideways, in pixels a tick. */
  double speed() {
    return steering
        .map(known -> known.controls() instanceof Controls.Keys ? known.speed() : 10)
        .map(speed -> Math.max(1, speed))
        .orElse(1.0);
  }

  /** The input that takes the ship towards a place, as far as it gets in these ticks. */
  Action steer(Box ship, double x, int ticks) {
    double distance = x - ship.centreX();
    if (steering.isEmpty() || Math.abs(distance) < Math.max(5, speed())) {
      return Action.NONE;
    }
    if (steering.get().controls() instanceof Controls.Keys keys) {
      int needed = (int) Math.round(Math.abs(distance) / speed());
      return Action.hold(keys.towards(distance), Math.min(ticks, needed));
    }
    Action glide =
        Action.moveMouse((int) Math.max(area.x(), Math.min(area.right(), x)), ship.down(0.5));
    return steering.get().controls() instanceof Controls.Mouse mouse && mouse.dragging()
        ? Action.moveMouse(ship.across(0.5), ship.down(0.5))
            .then(Action.of(new Input.MouseButton(true), "hold the mouse button"))
            .then(glide)
            .then(Action.waiting(ticks))
            .then(Action.of(new Input.MouseButton(false), ""))
        : glide;
  }
}
