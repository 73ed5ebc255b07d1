package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.Lists;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The marks by which a game warns of something about to fall. */
final class Lanes {
  private static final int LEAD = 150;

  private Lanes() {}

  /** A sign or a strip that stood in a meteor's lane before it fell. */
  record Warning(Mark mark, int from, int to) {}

  /** The strips down the screen that are new in the latest looks. They may blink. */
  static List<Box> markedNow(Sky sky) {
    Box area = sky.craft().area();
    if (sky.frames().isEmpty()) {
      return List.of();
    }
    return sky.recording().frames(sky.tick() - Pilot.MOVE, sky.tick()).stream()
        .flatMap(frame -> frame.marks().stream())
        .filter(mark -> isStrip(mark, area))
        .filter(mark -> !standsIn(sky.frames().get(0), mark))
        .map(Mark::box)
        .distinct()
        .limit(4)
        .toList();
  }

  private static boolean isStrip(Mark mark, Box area) {
    return mark.graphic()
        && !mark.paintedOver()
        && mark.box().height() > area.height() * 0.5
        && mark.box().width() < area.width() * 0.35
        && area.holdsCentreOf(mark.box());
  }

  /**
   * What stood still in the lane for a while just before the meteor came, and is not there always.
   * Strips come first.
   */
  static List<Warning> before(Flyer meteor, Sky sky) {
    Box lane = meteor.track().first().box();
    Box area = sky.craft().area();
    List<Frame> lead = sky.recording().frames(meteor.born() - LEAD, meteor.born() - 1);
    List<Warning> warnings = new ArrayList<>();
    List<Mark> tried = new ArrayList<>();
    for (Frame frame : sky.recording().frames(meteor.born() - Ticks.SECOND, meteor.born() - 1)) {
      for (Mark mark : frame.marks()) {
        if (Math.abs(mark.box().centreX() - lane.centreX()) <= Math.max(14, lane.width() * 0.6)
            && (isStrip(mark, area) || isSign(mark, frame, sky))
            && tried.stream().noneMatch(other -> samePlace(other, mark))) {
          tried.add(mark);
          List<Frame> shown = lead.stream().filter(one -> standsIn(one, mark)).toList();
          int from = shown.get(0).tick();
          int to = shown.get(shown.size() - 1).tick();
          boolean lasts =
              isStrip(mark, area) ? shown.size() >= 2 : shown.size() >= 3 && to - from >= 30;
          if (lasts && isPassing(mark, sky)) {
            warnings.add(new Warning(mark, from, to));
          }
        }
      }
    }
    warnings.sort(Comparator.comparing(warning -> !isStrip(warning.mark(), area)));
    return warnings;
  }

  private static boolean isSign(Mark mark, Frame frame, Sky sky) {
    Map.Entry<Integer, Box> ship = sky.shipPlaces().floorEntry(frame.tick());
    return (mark.graphic() || mark.kind() == Mark.Kind.TEXT)
        && mark.visible()
        && mark.box().longSide() >= 12
        && mark.box().width() < sky.craft().area().width() * 0.35
        && !sky.gunfire().isShot(mark)
        && (ship == null || ship.getValue().gap(mark.box()) > 30);
  }

  private static boolean isPassing(Mark mark, Sky sky) {
    List<List<Frame>> parts = Lists.partition(sky.frames(), 5);
    return parts.stream().filter(part -> standsIn(part.get(0), mark)).count() * 2 < parts.size();
  }

  private static boolean standsIn(Frame frame, Mark mark) {
    return frame.marks().stream().anyMatch(other -> samePlace(other, mark));
  }

  private static boolean samePlace(Mark one, Mark other) {
    // A counter keeps its place while its digits change, and a sign may pulse.
    boolean words = one.kind() == Mark.Kind.TEXT;
    return one.kind() == other.kind()
        && one.box().distance(other.box()) <= (words ? 10 : 5)
        && (words || Breed.alike(one, other));
  }
}
