package dev.playoff.core.plan;

import dev.playoff.core.document.Word;

/** Where a job stands. */
public enum State implements Word {
  /** An earlier job has to end first. */
  WAITING,
  /** It can run now, or as soon as its server is free. */
  READY,
  RUNNING,
  /** An attempt failed, and the next comes after a pause. */
  BACKING_OFF,
  DONE,
  /** It has used up its attempts. */
  ERROR,
  /** A job that it needs is an error. */
  HELD_UP;

  /** Whether nothing more happens without a retry. */
  public boolean ended() {
    return this == DONE || this == ERROR || this == HELD_UP;
  }
}
