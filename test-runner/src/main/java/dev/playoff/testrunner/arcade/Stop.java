package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.perception.Countdown;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import java.util.List;
import java.util.Optional;

/**
 * The end of a life, and the screen that it leads to.
 *
 * @param life the frames of play that led up to it
 * @param first the first sight of the ending
 * @param screen when its countdown had been seen to fall, or had been awaited in vain
 */
record Stop(
    List<Frame> life, Moment first, Moment screen, boolean offers, Optional<Countdown> countdown) {
  boolean isContinueScreen() {
    return offers || countdown.isPresent();
  }

  List<Frame> frames() {
    return screen.recording().frames(first.tick(), screen.tick());
  }

  Optional<Double> secondsIn(Frame frame) {
    return countdown.flatMap(running -> running.figure().in(frame));
  }
}
