package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where triggers are tried. With no player known, all the bottom of the area stands for it. */
record FiringRange(Box area, Optional<Steering> steering) {
  private static final int BURST = 36;
  private static final int LOOK = 3;
  private static final int SIDESTEP = 70;

  Box ship(Frame frame) {
    return steering
        .flatMap(Steering::player)
        .map(known -> known.in(frame, known.box()).orElse(known.box()))
        .orElse(new Box(area.x(), area.down(0.8), area.width(), area.height() / 5));
  }

  /** To the left for -1, to the right for 1. */
  Action sidestep(Play play, int direction) {
    Box ship = ship(play.frame());
    return new Helm(area, steering)
        .steer(ship, ship.centreX() + direction * SIDESTEP, 24)
        .with(Action.waiting(24));
  }

  /** Presses the trigger, if there is one, and watches what leaves the ship. */
  Optional<Weapon> burst(Play play, Optional<Weapon.Trigger> trigger) {
    int from = play.tick();
    if (trigger.equals(Optional.of(Weapon.Trigger.MOUSE))) {
      play.perform(Action.moveMouse(ship(play.frame()).across(0.5), area.down(0.4)));
    }
    Action press = trigger.map(held -> held.hold(BURST / 3)).orElse(Action.waiting(2 * BURST));
    List<Frame> frames =
        play.lookEvery(LOOK)
            .perform(press.with(Action.waiting(BURST)))
            .recording()
            .framesFrom(from + 1);
    List<Volley> volleys = new ArrayList<>();
    int seen = 0;
    for (int index = 0; index + 3 <= frames.size(); index++) {
      List<Volley> found = leaving(frames, index);
      seen = found.isEmpty() ? seen : frames.get(index + 2).tick();
      volleys.addAll(found);
    }
    if (volleys.stream().filter(Volley::isStraight).count() < (trigger.isPresent() ? 1 : 2)) {
      return Optional.empty();
    }
    List<Mark> shots = volleys.stream().flatMap(volley -> volley.marks().stream()).toList();
    return Optional.of(
        new Weapon(
            trigger, shots, Cast.median(volleys, Volley::speed), play.recording().moment(seen)));
  }

  /** What also flies beside or below the ship has not come out of it. */
  private List<Volley> leaving(List<Frame> frames, int index) {
    Box ship = ship(frames.get(index));
    Box latest = ship(frames.get(index + 2));
    List<Mark> passers =
        frames.stream()
            .flatMap(frame -> frame.marks().stream())
            .filter(
                mark ->
                    mark.box().y() > ship.centreY()
                        && mark.box().gap(ship) > 8
                        && mark.box().gap(ship) < 120)
            .filter(mark -> mark.box().width() >= 10)
            .toList();
    return Volley.in(
            frames.subList(index, index + 3),
            ship,
            mark -> passers.stream().noneMatch(other -> other.look().equals(mark.look())))
        .stream()
        .filter(volley -> volley.marks().get(2).box().bottom() < latest.y())
        .toList();
  }
}
