package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Thing;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.perception.Tracker;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the player shoots.
 *
 * @param trigger what must be pressed; empty if it fires by itself
 * @param shots the shapes of its shots
 * @param speed of the shots, upwards, in pixels a tick
 */
public record Weapon(Optional<Trigger> trigger, Set<Integer> shots, double speed) {
  private static final int BURST = 48;
  private static final int LOOK = 3;

  /** A key or the mouse button. */
  public record Trigger(Input down, Input up, String name) {
    static Trigger of(Key key) {
      return new Trigger(
          new Input.Keyboard(key, true), new Input.Keyboard(key, false), key.label());
    }

    Action hold(int ticks) {
      return Action.of(down, "press " + name).then(Action.waiting(ticks)).then(Action.of(up, ""));
    }
  }

  /** Empty if no input sends anything upwards from the player. */
  public static Optional<Weapon> of(Game game) {
    record Found(Optional<Weapon> weapon) {}
    return game.once(Found.class, () -> new Found(find(game))).weapon();
  }

  private static Optional<Weapon> find(Game game) {
    Optional<Steering> steering = MouseTrial.anySteering(game);
    Box area = game.area();
    Box ship =
        steering
            .flatMap(Steering::player)
            .map(Player::box)
            .orElse(new Box(area.x(), area.down(0.7), area.width(), area.height() / 4));
    List<Trigger> triggers =
        Stream.concat(
                Stream.of(
                        NamedKeys.in(game.help(), Words.FIRE),
                        List.of(
                            Key.SPACE, Key.of('Z'), Key.of('X'), Key.of('J'), Key.UP, Key.CONTROL))
                    .flatMap(List::stream)
                    .distinct()
                    .map(Trigger::of),
                Stream.of(
                    new Trigger(
                        new Input.MouseButton(true),
                        new Input.MouseButton(false),
                        "the mouse button")))
            .toList();
    Set<Mark.Look> own = steering.flatMap(Steering::player).map(Player::looks).orElse(Set.of());
    Play play =
        game.stage()
            .play()
            .perform(game.way().action())
            .runTo(steering.map(Steering::tick).orElse(0))
            .lookEvery(LOOK);
    Optional<Weapon> weapon = burst(play, Optional.empty(), ship, area, own);
    for (Trigger trigger : triggers) {
      if (weapon.isEmpty()) {
        weapon = burst(play, Optional.of(trigger), ship, area, own);
      }
    }
    return weapon;
  }

  private static Optional<Weapon> burst(
      Play play, Optional<Trigger> trigger, Box ship, Box area, Set<Mark.Look> own) {
    int from = play.tick();
    if (trigger.filter(held -> held.down() instanceof Input.MouseButton).isPresent()) {
      play.perform(Action.moveMouse(ship.across(0.5), area.down(0.4)));
    }
    play.perform(
        trigger
            .map(held -> held.hold(BURST / 4))
            .orElse(Action.NONE)
            .with(Action.waiting(trigger.isEmpty() ? BURST : BURST / 2)));
    List<Frame> frames = play.recording().framesFrom(from + 1);
    List<Track> shots =
        new Tracker(area, mark -> !own.contains(mark.look()) || mark.box().bottom() < ship.y())
            .follow(frames).all().stream()
                .filter(
                    track -> track.sightings().size() >= 4 && track.descent() / track.ticks() < -2)
                .filter(
                    track ->
                        track.first().box().gap(ship) < 70
                            && track.last().box().bottom() < ship.y())
                .toList();
    if (shots.isEmpty()) {
      return Optional.empty();
    }
    Set<Integer> shapes =
        shots.stream()
            .flatMap(track -> track.sightings().stream())
            .flatMap(
                seen ->
                    play.recording().at(seen.tick()).marks().stream()
                        .filter(mark -> isPartOf(mark, seen.thing())))
            .map(Mark::shape)
            .collect(Collectors.toSet());
    return Optional.of(new Weapon(trigger, shapes, -shots.get(0).descent() / shots.get(0).ticks()));
  }

  private static boolean isPartOf(Mark mark, Thing shot) {
    return mark.graphic()
        && mark.box().overlap(shot.box()) == mark.box().area()
        && mark.box().longSide() >= 4;
  }

  boolean fired(Mark mark) {
    return mark.graphic() && shots.contains(mark.shape()) && mark.box().shortSide() <= 32;
  }
}
