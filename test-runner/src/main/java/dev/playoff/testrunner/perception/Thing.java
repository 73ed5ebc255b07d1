package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * An object of the game: marks that are drawn one after another in one place.
 *
 * @param body its largest mark, by which it is recognised
 */
public record Thing(Box box, Mark body) {
  /** The things in a play area, apart from its backgrounds and specks. */
  public static List<Thing> in(Frame frame, Box area, Predicate<Mark> wanted) {
    List<Thing> things = new ArrayList<>();
    Mark first = null;
    for (Mark mark : frame.marks()) {
      Box box = mark.box();
      boolean background = box.width() > area.width() * 0.6 || box.height() > area.height() * 0.6;
      if (!mark.graphic()
          || background
          || box.overlap(area) == 0
          || mark.cover() > 90
          || !wanted.test(mark)) {
        continue;
      }
      int last = things.size() - 1;
      if (first != null && !first.look().equals(mark.look()) && things.get(last).takes(mark)) {
        things.set(last, things.get(last).with(mark));
      } else if (box.longSide() >= 5) {
        first = mark;
        things.add(new Thing(box, mark));
      }
    }
    return things;
  }

  private boolean takes(Mark mark) {
    return box.overlap(mark.box()) * 5 >= Math.min(box.area(), mark.box().area());
  }

  private Thing with(Mark mark) {
    return new Thing(box.union(mark.box()), weight(mark) > weight(body) ? mark : body);
  }

  /** A glow is larger than the body that it surrounds, but fainter. */
  private static double weight(Mark mark) {
    return (double) mark.box().area()
        * mark.alpha()
        * mark.alpha()
        * (mark.is(Mark.Flag.OUTLINE) ? 0.3 : 1);
  }
}
