package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.EvictingQueue;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The player's shots in one flight. It learns new ones, since items change how they look. */
final class Gunfire {
  /** Hit boxes are often wider than what is drawn. */
  private static final int SLACK = 14;

  private final Set<Mark.Look> looks = new HashSet<>();
  private final EvictingQueue<Frame> frames = EvictingQueue.create(3);
  private final EvictingQueue<Box> ships = EvictingQueue.create(3);
  private final double speed;
  private List<Mark> flying = List.of();
  private int ceiling = Integer.MAX_VALUE;

  /**
   * The way of one shot between two looks.
   *
   * @param spent whether the shot is gone
   * @param stopped whether it went before the end of its range, so that something stopped it
   */
  record Path(Box box, boolean spent, boolean stopped) {}

  Gunfire(Optional<Weapon> weapon) {
    speed = weapon.map(Weapon::speed).orElse(10.0);
    weapon.ifPresent(known -> known.shots().forEach(this::learn));
  }

  private void learn(Mark shot) {
    looks.add(shot.look());
  }

  double speed() {
    return speed;
  }

  boolean isShot(Mark mark) {
    return mark.box().shortSide() <= 48 && looks.contains(mark.look());
  }

  /** The ways that the shots have gone since the frame before. */
  List<Path> watch(Frame frame, Box ship, int ticks) {
    frames.add(frame);
    ships.add(ship);
    if (frames.size() == 3) {
      Volley.in(List.copyOf(frames), ships.element(), mark -> !isShot(mark)).stream()
          .filter(volley -> volley.speed() > speed * 0.75 && volley.speed() < speed * 1.7)
          .forEach(volley -> volley.marks().forEach(this::learn));
    }
    double flight = speed * ticks;
    List<Mark> before = flying;
    flying = frame.marks().stream().filter(this::isShot).toList();
    flying.forEach(shot -> ceiling = Math.min(ceiling, shot.box().y()));
    return before.stream().map(shot -> path(shot, flight, frame)).toList();
  }

  private Path path(Mark shot, double flight, Frame frame) {
    Optional<Mark> next =
        frame.marks().stream()
            .filter(mark -> Math.abs(Volley.drift(shot, mark)) <= 3 + flight * 0.35)
            .filter(mark -> Math.abs(Volley.rise(shot, mark) - flight * 1.1) <= flight * 0.6)
            .filter(mark -> isShot(mark) || Breed.sameKind(mark, shot))
            .min(Comparator.comparingDouble(mark -> Math.abs(Volley.drift(shot, mark))));
    if (next.isPresent()) {
      return new Path(shot.box().union(next.get().box()), false, false);
    }
    Box end = shot.box().moved(0, -flight * 1.2);
    return new Path(shot.box().union(end).grown(SLACK, SLACK), true, end.y() > ceiling);
  }
}
