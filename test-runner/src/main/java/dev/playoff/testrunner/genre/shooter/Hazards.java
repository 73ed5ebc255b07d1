package dev.playoff.testrunner.genre.shooter;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What threatens the ship apart from the ordinary enemies: meteors, and the enemies' shots. */
final class Hazards {
  private Hazards() {}

  /**
   * Whether the last third of a flight has more or faster ones than the first, or a boss that was
   * never beaten may have held the next stage back.
   */
  static boolean mayHaveGrown(Cast cast) {
    if (!cast.giants().isEmpty() && cast.giants().stream().noneMatch(Flyer::wasKilled)) {
      return true;
    }
    return hasGrown(cast.meteors(), cast.sky()) || hasGrown(missiles(cast), cast.sky());
  }

  /** A boss's shots are left out, since they come and go with it. */
  private static List<Flyer> missiles(Cast cast) {
    Set<Flyer> known = new HashSet<>(cast.enemies());
    known.addAll(cast.meteors());
    return cast.sky().flyers().stream()
        .filter(
            flyer ->
                flyer.looksHarmful() && !known.contains(flyer) && flyer.fate() == Flyer.Fate.LEFT)
        .filter(flyer -> flyer.track().descent() > cast.sky().craft().area().height() * 0.3)
        .filter(
            flyer ->
                cast.giants().stream()
                    .noneMatch(
                        boss -> flyer.born() >= boss.born() && flyer.born() <= boss.lastSeen()))
        .toList();
  }

  private static boolean hasGrown(List<Flyer> hazards, Sky sky) {
    int third = sky.ticks() / 3;
    List<Flyer> early =
        hazards.stream().filter(one -> one.born() < sky.craft().began() + third).toList();
    List<Flyer> late = hazards.stream().filter(one -> one.born() > sky.tick() - third).toList();
    if (late.size() < 2) {
      return false;
    }
    return late.size() > early.size() * 1.15 + 1
        || Cast.median(late, Flyer::fall) > Cast.median(early, Flyer::fall) * 1.04
        || Cast.median(late, Hazards::size) > Cast.median(early, Hazards::size) * 1.15;
  }

  private static double size(Flyer hazard) {
    return hazard.body().box().longSide();
  }
}
