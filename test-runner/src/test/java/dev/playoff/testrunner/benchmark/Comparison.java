package dev.playoff.testrunner.benchmark;

import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;

/** A verdict beside the right one. */
record Comparison(String game, Verdict expected, Check found) {
  /** From the worst mistake to none. */
  enum Kind {
    FALSE_PASS,
    FALSE_FAIL,
    FALSE_NA,
    BLOCKED,
    RIGHT
  }

  Kind kind() {
    if (found.verdict() == expected) {
      return Kind.RIGHT;
    }
    return switch (found.verdict()) {
      case PASS -> Kind.FALSE_PASS;
      case FAIL -> Kind.FALSE_FAIL;
      case NA -> Kind.FALSE_NA;
      case BLOCKED -> Kind.BLOCKED;
    };
  }

  boolean isRight() {
    return kind() == Kind.RIGHT;
  }
}
