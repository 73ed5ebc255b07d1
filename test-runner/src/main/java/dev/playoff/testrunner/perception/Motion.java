package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How much a scene moves. */
public enum Motion {
  STILL,
  /** Only specks move, such as stars, or something blinks or counts. */
  FAINT,
  /** Something that could be part of the play goes from one place to another. */
  CLEAR;

  public static Motion between(Frame first, Frame second) {
    Change change = Change.between(first, second);
    if (change.none()) {
      return STILL;
    }
    Change large = new Change(large(change.gone()), large(change.come()));
    return large.moved().findAny().isEmpty() ? FAINT : CLEAR;
  }

  private static List<Mark> large(List<Mark> marks) {
    return marks.stream().filter(mark -> !mark.speck()).toList();
  }

  /** The most that there is from any of these frames to the next. */
  public static Motion in(List<Frame> frames) {
    Motion most = STILL;
    for (int index = frames.size() - 1; index > 0 && most != CLEAR; index--) {
      Motion motion = between(frames.get(index - 1), frames.get(index));
      most = motion.compareTo(most) > 0 ? motion : most;
    }
    return most;
  }

  /** The marks, specks apart, that have moved from one of these frames to the next. */
  public static Stream<Mark> movers(List<Frame> frames) {
    return IntStream.range(1, frames.size())
        .mapToObj(index -> Change.between(frames.get(index - 1), frames.get(index)))
        .flatMap(change -> new Change(large(change.gone()), large(change.come())).moved());
  }

  /** The last of these frames that shows at least this much motion since the one before. */
  public Optional<Frame> lastIn(List<Frame> frames) {
    for (int index = frames.size() - 1; index > 0; index--) {
      if (between(frames.get(index - 1), frames.get(index)).compareTo(this) >= 0) {
        return Optional.of(frames.get(index));
      }
    }
    return Optional.empty();
  }
}
