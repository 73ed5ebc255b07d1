package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes one mark of a figure that is drawn in parts: the bars of a retro sprite, or a body with
 * wings. A part by itself changes with the animation, and would count as an enemy of its own.
 */
final class Sprites {
  private static final int LARGEST = 110;
  private static final int FEWEST_PIECES = 3;

  /** A sprite's bars are drawn close together in time, though not each beside the last. */
  private static final int RECENT = 8;

  private static final int LIMBS = 4;

  private static final class Group {
    private final List<Mark> pieces = new ArrayList<>();
    private Box box;

    Group(Mark first) {
      pieces.add(first);
      box = first.box();
    }

    boolean takes(Group other) {
      return isBar(other.pieces.get(0))
          && box.gap(other.box) <= 1
          && box.union(other.box).longSide() <= LARGEST;
    }

    /** Wings are drawn first, and the body over their roots. */
    boolean isLimbOf(Mark body) {
      return box.area() < body.box().area() * 0.8 && liesUnder(body);
    }

    boolean liesUnder(Mark body) {
      return pieces.get(0).kind() == Mark.Kind.SHAPE
          && body.kind() == Mark.Kind.SHAPE
          && body.alpha() >= 90
          && box.overlap(body.box()) * 10 >= box.area();
    }

    Stream<Mark> marks() {
      if (pieces.size() < FEWEST_PIECES) {
        return pieces.stream();
      }
      Mark main = Collections.max(pieces, Comparator.comparingInt(piece -> piece.box().area()));
      return Stream.of(
          new Mark(Mark.Kind.IMAGE, box, 0, main.colour(), main.alpha(), main.cover(), 0, 0, ""));
    }
  }

  private Sprites() {}

  /** The frame with only the wanted marks, and each sprite as one image. */
  static Frame fuse(Frame frame, Predicate<Mark> wanted) {
    List<Group> groups = new ArrayList<>();
    for (Mark mark : frame.marks()) {
      if (mark.graphic() && wanted.test(mark)) {
        Group group = new Group(mark);
        int oldest = isBar(mark) ? Math.max(0, groups.size() - RECENT) : groups.size();
        for (int index = groups.size() - 1; index >= oldest; index--) {
          if (group.takes(groups.get(index))) {
            Group earlier = groups.remove(index);
            group.pieces.addAll(0, earlier.pieces);
            group.box = group.box.union(earlier.box);
          }
        }
        List<Group> recent = groups.subList(Math.max(0, groups.size() - LIMBS), groups.size());
        Optional<Mark> winged = winged(mark, recent);
        recent.removeIf(
            earlier -> earlier.isLimbOf(mark) || (winged.isPresent() && earlier.liesUnder(mark)));
        groups.add(winged.map(Group::new).orElse(group));
      }
    }
    return new Frame(frame.tick(), groups.stream().flatMap(Group::marks).toList(), frame.loops());
  }

  /** The whole figure, where a pair of wings is too large to be left out beside its body. */
  private static Optional<Mark> winged(Mark body, List<Group> recent) {
    List<Mark> wings =
        recent.stream()
            .filter(group -> group.liesUnder(body) && !group.isLimbOf(body))
            .map(group -> group.pieces.get(0))
            .toList();
    return wings.stream()
        .filter(left -> left.box().centreX() < body.box().centreX() - 3 && left.alpha() >= 90)
        .filter(left -> wings.stream().anyMatch(right -> mirrors(left, right, body)))
        .findFirst()
        .map(
            wing ->
                new Mark(
                    Mark.Kind.SHAPE,
                    wings.stream().map(Mark::box).reduce(body.box(), Box::union),
                    body.shape(),
                    wing.colour(),
                    body.alpha(),
                    body.cover(),
                    0,
                    0,
                    ""));
  }

  private static boolean mirrors(Mark left, Mark right, Mark body) {
    return left.colour() == right.colour()
        && Math.abs(left.box().y() - right.box().y()) <= 1
        && Math.abs(left.box().centreX() + right.box().centreX() - 2 * body.box().centreX()) <= 3;
  }

  private static boolean isBar(Mark mark) {
    Box box = mark.box();
    boolean flat =
        mark.kind() == Mark.Kind.RECTANGLE
            || (mark.kind() == Mark.Kind.IMAGE && box.shortSide() <= 14);
    return flat && mark.flags() == 0 && mark.alpha() >= 95 && box.longSide() <= 72;
  }
}
