package dev.playoff.testrunner.browser;

import dev.playoff.testrunner.recording.Notice;

/** The page hung or crashed, and its browser is gone. Only a replay shows whose fault that is. */
final class Breakdown extends RuntimeException {
  private final Notice.Kind kind;

  Breakdown(Notice.Kind kind, String what) {
    super(what);
    this.kind = kind;
  }

  /** Whether nothing but the game can have caused it. */
  boolean needsNoReplay() {
    return kind == Notice.Kind.RELOADED;
  }

  Notice at(int tick) {
    return new Notice(tick, kind, String.valueOf(getMessage()));
  }
}
