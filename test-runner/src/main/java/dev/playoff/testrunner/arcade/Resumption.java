package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An attempt to continue.
 *
 * @param input the last one that was tried
 * @param life the frames of the play that followed, with no input and up to any ending
 * @param fatal whether an ending cut those frames short
 */
record Resumption(
    Outcome outcome, Action input, Moment before, Moment after, List<Frame> life, boolean fatal) {
  /** What came of it. */
  enum Outcome {
    /** Play went on, if only for an instant. */
    RESUMED,
    /** The continue screen stayed. */
    REFUSED,
    /** It went, and nothing moves. */
    FROZEN,
    /** The title came. */
    LEFT
  }

  boolean resumed() {
    return outcome == Outcome.RESUMED;
  }

  int lived() {
    return lived(life);
  }

  /** For how many ticks the player was seen alive, after any count-in in which nothing moves. */
  static int lived(List<Frame> life) {
    return IntStream.range(1, life.size())
        .filter(at -> Motion.between(life.get(at - 1), life.get(at)) == Motion.CLEAR)
        .map(at -> (life.size() - at + 1) * Runs.LOOK)
        .findFirst()
        .orElse(0);
  }
}
