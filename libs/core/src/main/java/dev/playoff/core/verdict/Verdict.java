package dev.playoff.core.verdict;

/** How a check came out. */
public enum Verdict {
  /** The result was observed. */
  PASS,
  /** The check was really attempted, and the result was wrong or absent. */
  FAIL,
  /** We could not tell. It says nothing about the game. */
  BLOCKED,
  /** The premise is absent: an optional feature, or a state that an earlier failure hides. */
  NA
}
