package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How the player shoots.
 *
 * @param trigger what must be pressed; empty if it fires by itself
 * @param shots the marks of its shots
 * @param speed of the shots, upwards, in pixels a tick
 * @param seen a moment with a shot in the air
 */
record Weapon(Optional<Trigger> trigger, List<Mark> shots, double speed, Moment seen) {
  private static final List<Key> USUAL_TRIGGERS =
      List.of(Key.SPACE, Key.of('Z'), Key.of('X'), Key.of('J'), Key.UP, Key.CONTROL);
  private static final List<Key> RARE_TRIGGERS =
      List.of(Key.DOWN, Key.of('F'), Key.of('K'), Key.SHIFT);

  /** A key or the mouse button. */
  record Trigger(Input down, Input up, String name) {
    static final Trigger MOUSE =
        new Trigger(new Input.MouseButton(true), new Input.MouseButton(false), "the mouse button");

    static Trigger of(Key key) {
      return new Trigger(
          new Input.Keyboard(key, true), new Input.Keyboard(key, false), key.label());
    }

    Action hold(int ticks) {
      return Action.of(down, "press " + name).then(Action.waiting(ticks)).then(Action.of(up, ""));
    }
  }

  /** Empty if no input sends anything upwards from the player. */
  static Optional<Weapon> of(Game game) {
    Optional<Steering> steering = MouseTrial.anySteering(game);
    Idling idling = Idling.of(game);
    List<Trigger> triggers = triggers(game);
    FiringRange range = new FiringRange(game.area(), steering);
    int first = steering.map(Steering::tick).orElse(0);
    // A game may hold fire during a countdown, and a bunker may stand right above the ship.
    for (int tick : List.of(first, first + 4 * Ticks.SECOND)) {
      Play play = game.stage().play().perform(idling.way().action()).runTo(tick);
      play.perform(tick == first ? Action.NONE : range.sidestep(play, -1));
      // Enemies may fly up past the ship, but they do not follow it to another place.
      Optional<Weapon> weapon =
          range
              .burst(play, Optional.empty())
              .filter(
                  found ->
                      range
                          .burst(play.perform(range.sidestep(play, 1)), Optional.empty())
                          .filter(found::resembles)
                          .isPresent());
      for (Trigger trigger : triggers) {
        weapon = weapon.or(() -> range.burst(play, Optional.of(trigger)));
      }
      if (weapon.isPresent()) {
        return weapon.map(found -> found.unlessFiredIn(idling, range));
      }
    }
    return Optional.empty();
  }

  /** Those that the game names, and then the usual ones. */
  static List<Trigger> triggers(Game game) {
    Stream<Key> likely =
        Stream.of(NamedKeys.in(game.help(), Words.FIRE), USUAL_TRIGGERS).flatMap(List::stream);
    Stream<Key> rare =
        Stream.concat(
                NamedKeys.in(game.files().readme(), Words.FIRE).stream(), RARE_TRIGGERS.stream())
            .filter(key -> !key.equals(Key.RIGHT));
    return Stream.of(likely.map(Trigger::of), Stream.of(Trigger.MOUSE), rare.map(Trigger::of))
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }

  private boolean resembles(Weapon other) {
    return shots.stream()
        .anyMatch(shot -> other.shots.stream().anyMatch(one -> Breed.alike(one, shot)));
  }

  /** A gun that starts late by itself seems to answer whichever key was being tried. */
  private Weapon unlessFiredIn(Idling idling, FiringRange range) {
    List<Frame> firing =
        idling.frames().stream()
            .filter(frame -> frame.tick() > idling.way().ticks() + 3 * Ticks.SECOND)
            .filter(frame -> hasShotAbove(range.ship(frame), frame, idling.first().frame()))
            .toList();
    return trigger.isPresent() && firing.size() * Runs.LOOK >= 4 * Ticks.SECOND
        ? new Weapon(
            Optional.empty(), shots, speed, idling.recording().moment(firing.get(0).tick()))
        : this;
  }

  /** What has stood there since the first frame is a bunker in the shots' colour. */
  private boolean hasShotAbove(Box ship, Frame frame, Frame first) {
    return frame.marks().stream()
        .filter(mark -> mark.box().gapAcross(ship) < 0 && mark.box().bottom() < ship.y() - 10)
        .filter(
            mark ->
                mark.box().bottom() > ship.y() - 250
                    && Math.abs(mark.box().centreX() - ship.centreX()) < 8)
        .filter(mark -> !first.marks().contains(mark))
        .anyMatch(mark -> shots.stream().anyMatch(shot -> shot.look().equals(mark.look())));
  }
}
