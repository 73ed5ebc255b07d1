package dev.playoff.testrunner.benchmark;

import com.google.common.io.Resources;
import dev.playoff.core.document.Word;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * A way to break a working game from outside: the check that must fail, and those that must not.
 */
enum Sabotage implements Word {
  /** Without steering, play takes another course, so checks of what happens in it may change. */
  KEYS("desktop.keys", "desktop\\.(loads|offline|starts|runs|unobstructed|mouse|pause)"),
  FREEZE("desktop.runs", "desktop\\.(loads|offline|starts|unobstructed)"),
  VEIL("desktop.unobstructed", ".*"),
  THROW("desktop.no-errors", ".*");

  private final String target;
  private final String unrelated;

  Sabotage(String target, String unrelated) {
    this.target = target;
    this.unrelated = unrelated;
  }

  String target() {
    return target;
  }

  /** A check may also become {@code NA} behind the planted defect, and a blocked one be decided. */
  boolean mayChange(Check was, Check now) {
    return was.id().equals(target)
        || !was.id().matches(unrelated)
        || was.verdict() == Verdict.BLOCKED
        || (this != THROW && target.equals(now.hiddenBy()));
  }

  Game of(Game game) {
    try {
      String script =
          Resources.toString(
              Resources.getResource(Sabotage.class, "sabotage/" + word() + ".js"),
              StandardCharsets.UTF_8);
      return new Game(game.name() + "/" + word(), game.path(), game.genre(), game.suites(), script);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
