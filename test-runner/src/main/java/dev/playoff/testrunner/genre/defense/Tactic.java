package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.recording.Moment;
import java.util.Optional;

/** A way to defend. */
sealed interface Tactic permits Building, Firing {
  /** Makes the moves of one game. */
  interface Hand {
    /** Defends for a while, but not beyond a tick. It may let no time pass at all. */
    void move(Play play, Field field, int deadline);
  }

  /**
   * @param sparing whether to keep the defence weak enough to be overrun later
   */
  Hand newHand(boolean sparing);

  /** Just before and after it was first seen to work; empty if it is only a guess. */
  Optional<Proof> proof();

  /** A defence at work. */
  record Proof(Moment before, Moment after, String words) {}
}
