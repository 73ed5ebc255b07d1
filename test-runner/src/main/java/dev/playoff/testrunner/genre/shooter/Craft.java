package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.List;
import java.util.Optional;

/**
 * What is known of the player's ship before any flight: where it flies, how it is steered and how
 * it shoots.
 *
 * @param began the tick at which play begins
 * @param loot how drops have looked in earlier flights
 */
record Craft(
    Box area,
    Optional<Steering> steering,
    Optional<Weapon> weapon,
    Ending ending,
    int began,
    List<Mark> loot) {
  static Craft of(Game game) {
    return game.once(
        Craft.class,
        () ->
            new Craft(
                game.area(),
                MouseTrial.anySteering(game),
                Weapon.of(game),
                game.ending(),
                Idling.of(game).way().ticks(),
                List.of()));
  }

  /** The same ship, in play that is taken up at a later tick. */
  Craft from(int tick) {
    return new Craft(area, steering, weapon, ending, tick, loot);
  }

  /** The same, for a flight that may be too short to learn what is dropped. */
  Craft knowing(List<Cast> flights) {
    List<Mark> drops =
        flights.stream()
            .flatMap(cast -> cast.drops().stream())
            .flatMap(drop -> drop.breed().stream())
            .distinct()
            .map(Breed::sample)
            .toList();
    return new Craft(area, steering, weapon, ending, began, drops);
  }

  Optional<Player> player() {
    return steering.flatMap(Steering::player);
  }

  boolean firesByItself() {
    return weapon.filter(known -> known.trigger().isEmpty()).isPresent();
  }

  Helm helm() {
    return new Helm(area, steering);
  }

  /**
   * The input that keeps the ship shooting for these ticks. Space is the guess for an unknown gun.
   */
  Action fire(int ticks) {
    return weapon
        .map(Weapon::trigger)
        .orElse(Optional.of(Weapon.Trigger.of(Key.SPACE)))
        .map(trigger -> trigger.hold(ticks / 2))
        .orElse(Action.NONE);
  }
}
