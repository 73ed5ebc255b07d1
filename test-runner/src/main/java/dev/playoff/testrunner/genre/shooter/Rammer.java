package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Ticks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Flies the ship into things. */
final class Rammer {
  private static final int FARTHEST = 2 * Ticks.SECOND;

  private static final int SPELL = 7 * Ticks.SECOND;

  private Rammer() {}

  /**
   * A move towards the next collision; empty if nothing is coming.
   *
   * @param missiles whether the enemies' shots will do
   */
  static Optional<Action> move(Sky sky, boolean missiles) {
    Box ship = sky.ship();
    double speed = sky.craft().helm().speed();
    return sky.present().stream()
        .filter(flyer -> flyer.looksHarmful() && flyer.touch().isEmpty())
        .filter(flyer -> missiles || (Cast.couldBeEnemy(flyer) && flyer.fall() < 8))
        .filter(flyer -> flyer.track().speedDown() > 0.3 && flyer.box().y() < ship.bottom())
        .filter(flyer -> due(flyer, ship) < FARTHEST)
        .filter(flyer -> flyer.box().gapAcross(ship) < speed * (due(flyer, ship) + Pilot.MOVE))
        .min(
            Comparator.comparingDouble(
                flyer ->
                    due(flyer, ship)
                        + Math.max(0, flyer.box().gapAcross(ship)) / speed / 2
                        + (isUnderFire(flyer, sky) ? 40 : 0)))
        .map(flyer -> sky.craft().helm().steer(ship, intercept(flyer, sky), Pilot.MOVE));
  }

  /** A move that drives a mere graze home, and otherwise keeps clear of a second collision. */
  static Action followThrough(Sky sky, Crash touch) {
    Flyer flyer = touch.culprit();
    boolean grazing =
        flyer.lastSeen() == sky.tick()
            && !touch.isCertain(sky)
            && flyer.box().y() < sky.ship().bottom();
    return grazing
        ? sky.craft().helm().steer(sky.ship(), flyer.box().centreX(), Pilot.MOVE)
        : Pilot.move(sky, Pilot.Temper.MEEK, List.of());
  }

  private static boolean isUnderFire(Flyer flyer, Sky sky) {
    return flyer.strikes().stream()
        .anyMatch(strike -> strike.path().spent() && strike.tick() > sky.tick() - 30);
  }

  /** The ticks until it is level with the ship. */
  private static double due(Flyer flyer, Box ship) {
    return Math.max(0, (ship.centreY() - flyer.box().centreY()) / flyer.track().speedDown());
  }

  /** A ship that fires by itself waits beside an enemy, so as not to shoot it first. */
  private static double intercept(Flyer flyer, Sky sky) {
    Box ship = sky.ship();
    double due = due(flyer, ship);
    Box place = flyer.track().expectedAt(sky.tick() + (int) due);
    // Going in early hits squarely, but may shoot a weak enemy first, so it goes in late by turns.
    int lead = sky.ticks() / SPELL % 2 == 0 ? Pilot.MOVE + 4 : 2;
    if (!sky.craft().firesByItself() || !flyer.isSizeable() || due <= lead) {
      return place.centreX();
    }
    // It sets out late, too, or its shots would clear the row on the way.
    if (due > Math.max(0, place.gapAcross(ship)) / sky.craft().helm().speed() + 3 * Pilot.MOVE) {
      return ship.centreX();
    }
    double aside = (place.width() + ship.width()) / 2.0 + 8;
    double x = place.centreX() + Math.copySign(aside, ship.centreX() - place.centreX());
    Box area = sky.craft().area();
    return x < area.x() + ship.width() / 2.0 || x > area.right() - ship.width() / 2.0
        ? 2 * place.centreX() - x
        : x;
  }
}
