package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses where the ship should go. It weighs each place across the screen by what would hit the
 * ship on the way there and afterwards, and by what there is to shoot and to collect.
 */
final class Pilot {
  /** The ticks of one move. */
  static final int MOVE = 2 * Sky.LOOK;

  private static final int HORIZON = 96;
  private static final int STEP = 4;
  private static final int SPACING = 8;
  private static final int MARGIN = 10;

  /** The pilot's aims, apart from staying alive. */
  enum Temper {
    /** It shoots, and collects. */
    GREEDY,
    /** It shoots, and keeps clear of items, which would hide how tough the enemies are. */
    PLAIN,
    /** It only stays alive. */
    MEEK
  }

  /** Where the ship was when an earlier attempt ended. */
  record Taboo(Box place, int tick) {}

  private record Threat(Box box, double across, double down, double weight, int from, int to) {}

  private record Prize(double x, double reach, double worth) {}

  private final Sky sky;
  private final Box ship;
  private final double speed;
  private final List<Threat> threats = new ArrayList<>();
  private final List<Prize> prizes = new ArrayList<>();

  private Pilot(Sky sky) {
    this.sky = sky;
    ship = sky.ship();
    speed = sky.craft().helm().speed();
  }

  static Action move(Sky sky, Temper temper, List<Taboo> taboos) {
    Pilot pilot = new Pilot(sky);
    sky.present().forEach(flyer -> pilot.consider(flyer, temper));
    Lanes.markedNow(sky).forEach(lane -> pilot.threats.add(new Threat(lane, 0, 0, 0.5, 24, 72)));
    for (Taboo taboo : taboos) {
      int due = taboo.tick() - sky.tick();
      pilot.threats.add(new Threat(taboo.place(), 0, 0, 2, due - MOVE, due + MOVE));
    }
    Action steer = sky.craft().helm().steer(sky.ship(), pilot.bestPlace(), MOVE);
    return steer.with(
        temper == Temper.MEEK || sky.gunfire().isEmpty() ? Action.NONE : sky.craft().fire(MOVE));
  }

  private void consider(Flyer flyer, Temper temper) {
    Track track = flyer.track();
    if (flyer.box().y() > ship.bottom() + MARGIN) {
      return;
    }
    if (flyer.isLoot()) {
      considerLoot(flyer, temper);
    } else if (flyer.looksHarmful() && track.hasMoved()) {
      threats.add(new Threat(flyer.box(), track.speedAcross(), track.speedDown(), 1, 0, HORIZON));
    }
    if (temper != Temper.MEEK && Cast.couldBeEnemy(flyer) && flyer.box().bottom() < ship.y()) {
      considerTarget(flyer);
    }
  }

  private void considerLoot(Flyer flyer, Temper temper) {
    Track track = flyer.track();
    if (flyer.body().box().longSide() < 9 || track.ticks() < 18 || track.speedDown() < 0.4) {
      return;
    }
    boolean rare = Loot.isRare(flyer, sky);
    double due = Math.max(0, (ship.y() - flyer.box().centreY()) / track.speedDown());
    double away = Math.abs(flyer.box().centreX() - ship.centreX());
    if (rare && temper != Temper.GREEDY) {
      threats.add(new Threat(flyer.box().grown(12, 12), 0, track.speedDown(), 0.3, 0, HORIZON));
    } else if (temper == Temper.GREEDY && away / speed < due + 8 && due < away / speed + 45) {
      prizes.add(new Prize(flyer.box().centreX(), ship.width() * 0.6, rare ? 40 : 9));
    }
  }

  private void considerTarget(Flyer flyer) {
    Track track = flyer.track();
    Box area = sky.craft().area();
    boolean mortal = flyer.isMortal();
    if (flyer.isScenery() || (flyer.shotsMet() > 8 && !mortal) || track.speedDown() > 9) {
      return;
    }
    double flight =
        (ship.y() - flyer.box().bottom())
            / (sky.gunfire().speed() + Math.max(0, track.speedDown()));
    double travel = Math.abs(flyer.box().centreX() - ship.centreX()) / speed;
    double x =
        flyer.box().centreX()
            + track.speedAcross() * Math.min(60, flight + Math.min(travel, MOVE) + Sky.LOOK);
    double nearness = (flyer.box().centreY() - area.y()) / area.height();
    boolean inTime = track.speedDown() * (travel + 30) < ship.y() - flyer.box().bottom();
    double worth =
        (6 + 14 * nearness) * (inTime ? 1 : 0.5)
            + (flyer.stoppedShots() > 0 ? 5 : 0)
            + (flyer.box().width() > 2 * ship.width() ? 12 : 0);
    prizes.add(new Prize(x, flyer.box().width() * 0.6, mortal ? worth : worth * 0.7));
  }

  private double bestPlace() {
    threats.removeIf(threat -> !comesLevel(threat));
    Box area = sky.craft().area();
    int half = ship.width() / 2;
    int left = (int) ((ship.centreX() - area.x() - half) / SPACING);
    int right = (int) ((area.right() - half - ship.centreX()) / SPACING);
    double best = ship.centreX();
    double least = cost(best);
    for (int step = -left; step <= right; step++) {
      double x = ship.centreX() + step * SPACING;
      double cost = cost(x) + 0.5;
      if (cost < least) {
        least = cost;
        best = x;
      }
    }
    return best;
  }

  private double cost(double x) {
    double gain = 0;
    for (Prize prize : prizes) {
      double miss = Math.abs(prize.x - x) / prize.reach;
      gain = Math.max(gain, prize.worth * (1 - miss * miss));
    }
    double danger = 0;
    for (Threat threat : threats) {
      danger += threat.weight * danger(threat, x);
    }
    Box area = sky.craft().area();
    return danger
        - gain
        + (Math.abs(x - ship.centreX()) * 6 + Math.abs(x - area.centreX()) * 2) / area.width();
  }

  /** The sooner and the deeper the worse; what is far off may yet be shot or dodged. */
  private double danger(Threat threat, double x) {
    double worst = 0;
    double wide = (threat.box.width() + ship.width()) / 2.0 + MARGIN;
    double high = height(threat);
    if (Math.abs(threat.box.centreX() - (x + ship.centreX()) / 2)
        > wide + Math.abs(x - ship.centreX()) / 2 + Math.abs(threat.across) * HORIZON) {
      return 0;
    }
    for (int ticks = Math.max(STEP, threat.from);
        ticks <= Math.min(HORIZON, threat.to);
        ticks += STEP) {
      if (Math.abs(threat.box.centreY() + threat.down * ticks - ship.centreY()) < high) {
        double shipX =
            ship.centreX()
                + Math.copySign(
                    Math.min(speed * ticks, Math.abs(x - ship.centreX())), x - ship.centreX());
        double depth = wide - Math.abs(threat.box.centreX() + threat.across * ticks - shipX);
        double soon = 1 - ticks / (HORIZON + 8.0);
        if (depth > 0) {
          double share = depth < MARGIN ? 0.15 * depth / MARGIN : Math.min(1, 0.4 + depth / wide);
          worst = Math.max(worst, 300 * share * soon * soon * soon);
        }
      }
    }
    return worst;
  }

  /** How near in height it must come to touch the ship. */
  private double height(Threat threat) {
    return (threat.box.height() + ship.height()) / 2.0 + Math.abs(threat.down) * STEP / 2 + 4;
  }

  private boolean comesLevel(Threat threat) {
    double now = threat.box.centreY() - ship.centreY();
    double then = now + threat.down * HORIZON;
    return Math.min(now, then) < height(threat) && Math.max(now, then) > -height(threat);
  }
}
