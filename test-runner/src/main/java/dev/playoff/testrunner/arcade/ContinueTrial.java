package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Slot;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import java.util.List;
import java.util.Optional;

/** Gives one input on a continue screen, and sees what comes of it. */
final class ContinueTrial {
  /** How long the player is left alone after a continue. */
  static final int WATCH = 13 * Runs.LOOK;

  /** A game may count the player in, or begin with an empty field. */
  private static final int LONGEST_WAIT = 6 * Ticks.SECOND;

  private final Play play;
  private final Screens screens;
  private final Stop stop;
  private final Moment before;

  ContinueTrial(Play play, Screens screens, Stop stop) {
    this.play = play;
    this.screens = screens;
    this.stop = stop;
    before = play.now();
  }

  /**
   * @param counter the credits on this screen
   */
  Resumption press(Action input, Optional<Figure> counter) {
    play.perform(input).run(2 * Runs.LOOK);
    boolean charged =
        counter
            .flatMap(credits -> credits.lastIn(frames()))
            .filter(now -> now < counter.flatMap(was -> was.in(before.frame())).orElse(0.0))
            .isPresent();
    boolean stirred =
        charged
            || wasRewound()
            || (stop.secondsIn(before.frame()).isPresent()
                && frames().stream().allMatch(frame -> stop.secondsIn(frame).isEmpty()));
    return stirred || !isStop(play.frame()) ? follow(input, charged) : refused(input);
  }

  /** A coin may set the countdown back, and in some games it continues at once. */
  Resumption insert(Action coin) {
    play.perform(Slot.unhurried(coin));
    return isStop(play.frame()) ? refused(coin) : follow(coin, false);
  }

  private Resumption follow(Action input, boolean charged) {
    while (play.tick() < before.tick() + LONGEST_WAIT && !isSettled()) {
      play.run(2 * Runs.LOOK);
    }
    List<Frame> life = life();
    List<Frame> rest = sinceStop().subList(life.size(), sinceStop().size());
    boolean moves = Motion.in(life) == Motion.CLEAR;
    Resumption.Outcome outcome;
    if (!rest.isEmpty() && screens.isTitle(rest.get(0)) && !moves) {
      outcome = Resumption.Outcome.LEFT;
    } else if (moves
        || wasRewound()
        || (charged && (!rest.isEmpty() || stop.countdown().isEmpty()))) {
      outcome = Resumption.Outcome.RESUMED;
    } else {
      outcome =
          life.isEmpty() || !rest.isEmpty()
              ? Resumption.Outcome.REFUSED
              : Resumption.Outcome.FROZEN;
    }
    return new Resumption(outcome, input, before, play.now(), life, isStop(play.frame()));
  }

  private boolean isSettled() {
    List<Frame> life = life();
    return wasRewound()
        || life.size() < sinceStop().size()
        || (life.size() * Runs.LOOK >= WATCH && Resumption.lived(life) >= WATCH / 2);
  }

  /** Whether the countdown has begun anew. */
  private boolean wasRewound() {
    double least = stop.secondsIn(before.frame()).orElse(Double.MAX_VALUE);
    for (Frame frame : frames()) {
      double seconds = screens.isEnding(frame) ? stop.secondsIn(frame).orElse(least) : least;
      if (seconds > least) {
        return true;
      }
      least = seconds;
    }
    return false;
  }

  private Resumption refused(Action input) {
    return new Resumption(Resumption.Outcome.REFUSED, input, before, play.now(), List.of(), false);
  }

  private List<Frame> frames() {
    return play.recording().framesFrom(before.tick() + 1);
  }

  private List<Frame> sinceStop() {
    return frames().stream().dropWhile(this::isStop).toList();
  }

  private List<Frame> life() {
    return screens.life(sinceStop());
  }

  /** The offer may blink, and then the countdown is all that shows. */
  private boolean isStop(Frame frame) {
    return screens.isEnding(frame)
        || (stop.secondsIn(frame).isPresent() && !screens.isTitle(frame));
  }
}
