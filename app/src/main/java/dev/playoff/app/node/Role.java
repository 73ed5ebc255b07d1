package dev.playoff.app.node;

import dev.playoff.core.document.Word;

/** What a process can run. */
public enum Role implements Word {
  AGENT_RUNNER,
  LOG_AGGREGATOR,
  TEST_RUNNER,
  JUDGE,
  SCOREBOARD;

  @Override
  public String toString() {
    return word();
  }
}
