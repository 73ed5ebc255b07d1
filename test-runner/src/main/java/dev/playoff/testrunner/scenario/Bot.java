package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.util.Optional;

/**
 * Plays one match. Each move takes a fraction of a second and ends with a look, so that the
 * scenario notices the end of the game before another input dismisses it.
 */
public interface Bot {
  /** A move towards a higher score. */
  void playWell(Play play);

  /** A move towards the end of the game. */
  void playBadly(Play play);

  /** Whether good play has shown what the genre's checks need to see. */
  boolean hasSeenEnough();

  /** A moment of this match that any game of the genre would give points for. */
  Optional<Moment> earnedPoints();

  /** What happened in this match that should have ended it, such as "9 collisions". */
  Optional<String> earnedDefeat();

  /**
   * A short game of its own, with only the inputs that no player can do without, if it knows them.
   */
  default Optional<Recording> playPlainly(Game game) {
    return Optional.empty();
  }

  /** Plays a game of its own, on a page of its own, until the stage number rises. */
  default Climb climb(Game game, StageNumber number) {
    return Climb.blindly(game, this, number);
  }
}
