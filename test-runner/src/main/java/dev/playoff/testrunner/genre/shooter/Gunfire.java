package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.EvictingQueue;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The player's shots in one flight. It learns new ones, since items change how they look. */
final class Gunfire {
  /** Hit boxes are often wider than what is drawn. */
  private static final int SLACK = 14;

  /** A look that has been about for longer is an enemy's, on its way back up. */
  private static final int NEWS = 2 * Ticks.SECOND;

  private final Set<Mark.Look> looks = new HashSet<>();
  private final EvictingQueue<Frame> frames = EvictingQueue.create(3);
  private final EvictingQueue<Box> ships = EvictingQueue.create(3);
  private final Map<Mark.Look, Integer> firstSeen = new HashMap<>();
  private final double speed;
  private final Set<Mark> flying = new LinkedHashSet<>();

  /** How high shots are known to fly. */
  private int ceiling;

  /** Whether one shot has been seen behind another. */
  private boolean crowded;

  private int looksWithShots;

  /**
   * The way of one shot between two looks.
   *
   * @param spent whether the shot is gone
   * @param stopped whether it went before the end of its range, so that something stopped it
   */
  record Path(Box box, boolean spent, boolean stopped) {}

  Gunfire(Optional<Weapon> weapon, Box area) {
    ceiling = area.down(0.25);
    speed = weapon.map(Weapon::speed).orElse(10.0);
    weapon.ifPresent(known -> known.shots().forEach(this::learn));
  }

  private void learn(Mark shot) {
    looks.add(shot.look());
  }

  double speed() {
    return speed;
  }

  /** Whether the gun has one shot at a time, and that is still in the air. */
  boolean isEmpty() {
    return !crowded && looksWithShots >= 15 && !flying.isEmpty();
  }

  boolean isShot(Mark mark) {
    return mark.box().shortSide() <= 48 && looks.contains(mark.look());
  }

  /** The ways that the shots have gone since the frame before. */
  List<Path> watch(Frame frame, Box ship, int ticks) {
    frames.add(frame);
    ships.add(ship);
    frame.marks().forEach(mark -> firstSeen.putIfAbsent(mark.look(), frame.tick()));
    if (frames.size() == 3) {
      Volley.in(List.copyOf(frames), List.copyOf(ships).get(0), mark -> !isShot(mark)).stream()
          .filter(Volley::isStraight)
          .filter(volley -> volley.speed() > speed * 0.75 && volley.speed() < speed * 1.7)
          .flatMap(volley -> volley.marks().stream())
          .filter(mark -> firstSeen.getOrDefault(mark.look(), 0) >= frame.tick() - NEWS)
          .forEach(this::learn);
    }
    double flight = speed * ticks;
    List<Mark> before = List.copyOf(flying);
    // The enemies' shots may look the same, so only those that left the ship are followed.
    Box muzzle = ship.grown(12 * ticks, (int) (flight * 1.7) + 30);
    flying.clear();
    frame.marks().stream()
        .filter(mark -> muzzle.holdsCentreOf(mark.box()) && isShot(mark))
        .forEach(flying::add);
    List<Path> paths = before.stream().map(shot -> follow(shot, flight, frame)).toList();
    flying.forEach(shot -> ceiling = Math.min(ceiling, shot.box().y()));
    crowded |=
        flying.stream()
            .anyMatch(one -> flying.stream().anyMatch(other -> one.box().gapDown(other.box()) > 0));
    looksWithShots += flying.isEmpty() ? 0 : 1;
    return paths;
  }

  private Path follow(Mark shot, double flight, Frame frame) {
    Optional<Mark> next =
        frame.marks().stream()
            .filter(mark -> Math.abs(Volley.drift(shot, mark)) <= 3 + flight * 0.35)
            .filter(mark -> Math.abs(Volley.rise(shot, mark) - flight * 1.1) <= flight * 0.6)
            .filter(mark -> isShot(mark) || Breed.sameKind(mark, shot))
            .min(Comparator.comparingDouble(mark -> Math.abs(Volley.drift(shot, mark))));
    if (next.isPresent()) {
      flying.add(next.get());
      return new Path(shot.box().union(next.get().box()), false, false);
    }
    Box end = shot.box().moved(0, -flight * 1.2);
    return new Path(shot.box().union(end).grown(SLACK, SLACK), true, end.y() > ceiling);
  }
}
