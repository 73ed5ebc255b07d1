package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.twins.Twins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the ship moves, and whether it fires by itself. */
final class ShipChecks {
  private static final int LEAST_CLIMB = 20;
  private static final int HOLD = 2 * Runs.LOOK;

  private ShipChecks() {}

  static Finding sideways(Game game) {
    Craft craft = Craft.of(game);
    if (craft.steering().isEmpty() || craft.player().isEmpty()) {
      return Finding.blocked("No input was seen to move the player sideways.");
    }
    Player player = craft.player().get();
    Action probe = upAndDown(player.box(), craft.area());
    int from = craft.steering().get().tick();
    Twins twins = game.runs().twins(game.way(), from, probe);
    List<Integer> seen = new ArrayList<>();
    List<Integer> displaced = new ArrayList<>();
    Box idle = player.box();
    Box active = player.box();
    for (int tick : twins.ticks()) {
      Optional<Box> resting = player.in(twins.idle().at(tick), idle);
      Optional<Box> steered = player.in(twins.active().at(tick), active);
      idle = resting.orElse(idle);
      active = steered.orElse(active);
      if (resting.isPresent() && steered.isPresent()) {
        (Math.abs(active.y() - idle.y()) >= LEAST_CLIMB ? displaced : seen).add(tick);
      }
    }
    if (displaced.size() >= 2) {
      return Finding.fail("The player also moves up and down.")
          .before(twins.active().moment(from), "play", "Before steering upwards")
          .after(twins.active().moment(displaced.get(1)), "play", "After it");
    }
    return displaced.isEmpty() && seen.size() * Runs.LOOK * 4 >= probe.ticks() * 3
        ? Finding.pass(
                "The player moves left and right, and no key or mouse move takes it up or down.")
            .seenAt(twins.active().moment(twins.to()))
        : Finding.blocked("The player was lost from sight while up and down were tried.");
  }

  private static Action upAndDown(Box ship, Box area) {
    int x = ship.across(0.5);
    Action rest = Action.waiting(Runs.LOOK);
    return Stream.of(
            Action.hold(Key.DOWN, Runs.LOOK).then(rest),
            Action.hold(Key.UP, HOLD).then(rest),
            Action.hold(Key.of('W'), Runs.LOOK).then(rest),
            Action.moveMouse(x, ship.down(0.5))
                .then(Action.moveMouse(x, area.down(0.55)))
                .then(Action.waiting(HOLD)),
            Action.moveMouse(x, ship.down(0.5)),
            Action.of(new Input.MouseButton(true), "hold the mouse button"),
            Action.moveMouse(x, area.down(0.55)).then(Action.waiting(HOLD)))
        .reduce(Action.NONE, Action::then);
  }

  static Finding autoFire(Game game) {
    Craft craft = Craft.of(game);
    Idling idling = Idling.of(game);
    if (craft.weapon().isPresent()) {
      Weapon weapon = craft.weapon().get();
      return weapon
          .trigger()
          .map(
              trigger ->
                  Finding.fail("The player shoots only when you press %s.", trigger.name())
                      .shows(idling.later(), "play", "With no input"))
          .orElseGet(
              () ->
                  Finding.pass("Shots leave the player with no input.")
                      .shows(weapon.seen(), "play", "With no input"));
    }
    Sky sky = new Sky(craft, idling.recording());
    boolean quiet =
        craft.player().isPresent()
            && !sky.isBlurred()
            && sky.ticks() >= 4 * Ticks.SECOND
            && sky.flyers().stream()
                    .filter(
                        flyer ->
                            flyer.origin() == Flyer.Origin.MID_AIR
                                && flyer.track().first().box().bottom() < sky.ship().y())
                    .filter(flyer -> flyer.track().first().box().gapAcross(sky.ship()) < 0)
                    .count()
                < 3;
    return (quiet
            ? Finding.fail("No shot leaves the player when it is left alone.")
            : Finding.blocked("No shot could be made out."))
        .shows(idling.later(), "play", "With no input");
  }
}
