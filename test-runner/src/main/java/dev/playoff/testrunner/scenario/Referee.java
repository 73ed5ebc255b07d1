package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.util.List;
import java.util.Optional;

/** Watches a play for the end of the game, or for its coming to a stop. */
public final class Referee {
  private final Play play;
  private final Ending ending;
  private int seenUpTo;
  private int lastChange;
  private Optional<Frame> end = Optional.empty();

  public Referee(Play play, Ending ending) {
    this.play = play;
    this.ending = ending;
    seenUpTo = play.tick();
    lastChange = play.tick();
  }

  public boolean goesOn() {
    return end().isEmpty() && !play.broken() && play.tick() - lastChange < Match.STANDSTILL;
  }

  public Optional<Moment> end() {
    Recording recording = play.recording();
    List<Frame> fresh = recording.framesFrom(seenUpTo + 1);
    end = end.or(() -> ending.first(fresh));
    if (!Change.between(recording.at(seenUpTo), play.frame()).none()) {
      lastChange = play.tick();
    }
    seenUpTo = play.tick();
    return end.map(frame -> recording.moment(frame.tick()));
  }
}
