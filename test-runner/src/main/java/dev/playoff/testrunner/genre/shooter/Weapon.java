package dev.playoff.testrunner.genre.shooter;

import com.google.common.math.Quantiles;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Player;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
  private static final int BURST = 36;
  private static final int LOOK = 3;
  private static final List<Key> USUAL_TRIGGERS =
      List.of(Key.SPACE, Key.of('Z'), Key.of('X'), Key.of('J'), Key.UP, Key.CONTROL);

  /** A key or the mouse button. */
  record Trigger(Input down, Input up, String name) {
    private static final Trigger MOUSE =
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
    List<Trigger> triggers =
        Stream.concat(
                Stream.concat(
                        NamedKeys.in(game.help(), Words.FIRE).stream(), USUAL_TRIGGERS.stream())
                    .distinct()
                    .map(Trigger::of),
                Stream.of(Trigger.MOUSE))
            .toList();
    Range range = new Range(game.area(), steering.flatMap(Steering::player));
    int first = steering.map(Steering::tick).orElse(0);
    // A game may let the ship move, but hold its fire, during a countdown.
    for (int tick : List.of(first, first + 4 * Ticks.SECOND)) {
      Play play = game.stage().play().perform(idling.way().action()).runTo(tick).lookEvery(LOOK);
      Optional<Weapon> weapon = range.burst(play, Optional.empty(), 2 * BURST);
      for (Trigger trigger : triggers) {
        weapon = weapon.or(() -> range.burst(play, Optional.of(trigger), BURST));
      }
      if (weapon.isPresent()) {
        return weapon.map(found -> found.unlessFiredIn(idling, range));
      }
    }
    return Optional.empty();
  }

  /** A gun that starts late by itself seems to answer whichever key was being tried. */
  private Weapon unlessFiredIn(Idling idling, Range range) {
    List<Frame> firing =
        idling.frames().stream()
            .filter(frame -> frame.tick() > idling.way().ticks() + 3 * Ticks.SECOND)
            .filter(frame -> hasShotAbove(range.ship(frame), frame))
            .toList();
    return trigger.isPresent() && firing.size() * Runs.LOOK >= 3 * Ticks.SECOND
        ? new Weapon(
            Optional.empty(), shots, speed, idling.recording().moment(firing.get(0).tick()))
        : this;
  }

  private boolean hasShotAbove(Box ship, Frame frame) {
    return frame.marks().stream()
        .filter(mark -> mark.box().gapAcross(ship) < 0 && mark.box().bottom() < ship.y() - 10)
        .filter(mark -> mark.box().bottom() > ship.y() - 250)
        .anyMatch(mark -> shots.stream().anyMatch(shot -> shot.look().equals(mark.look())));
  }

  /** Where triggers are tried. With no player known, all the bottom of the area stands for it. */
  private record Range(Box area, Optional<Player> player) {
    Box ship(Frame frame) {
      return player
          .map(known -> known.in(frame, known.box()).orElse(known.box()))
          .orElse(new Box(area.x(), area.down(0.8), area.width(), area.height() / 5));
    }

    Optional<Weapon> burst(Play play, Optional<Trigger> trigger, int ticks) {
      int from = play.tick();
      if (trigger.equals(Optional.of(Trigger.MOUSE))) {
        play.perform(Action.moveMouse(ship(play.frame()).across(0.5), area.down(0.4)));
      }
      Action press = trigger.map(held -> held.hold(ticks / 3)).orElse(Action.NONE);
      List<Frame> frames =
          play.perform(press.with(Action.waiting(ticks))).recording().framesFrom(from + 1);
      List<Volley> volleys = new ArrayList<>();
      int seen = 0;
      for (int index = 0; index + 3 <= frames.size(); index++) {
        Box latest = ship(frames.get(index + 2));
        List<Volley> found =
            Volley.in(frames.subList(index, index + 3), ship(frames.get(index)), mark -> true)
                .stream()
                .filter(volley -> volley.marks().get(2).box().bottom() < latest.y())
                .toList();
        seen = found.isEmpty() ? seen : frames.get(index + 2).tick();
        volleys.addAll(found);
      }
      if (volleys.size() < 2) {
        return Optional.empty();
      }
      double speed = Quantiles.median().compute(volleys.stream().map(Volley::speed).toList());
      List<Mark> shots = volleys.stream().flatMap(volley -> volley.marks().stream()).toList();
      return Optional.of(new Weapon(trigger, shots, speed, play.recording().moment(seen)));
    }
  }
}
