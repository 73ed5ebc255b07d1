package dev.playoff.app.playtest;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.judge.scripted.ScriptedJudge;
import dev.playoff.testrunner.batch.Outcome;
import java.util.List;
import java.util.Optional;

/** The scripted checks of a run, and the judge of what the playtester leaves open. */
record Script(List<ScriptedCheck> checks, Optional<ScriptedJudge> judge) {
  Outcome judged(Outcome outcome) {
    if (judge.isEmpty() || !(outcome instanceof Outcome.Played played)) {
      return outcome;
    }
    try {
      return played.with(judge.get().settle(checks, played.result().checks(), played.folder()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OurFailure("The judging was interrupted.", e);
    }
  }

  /** Why the judge left some checks open. */
  List<String> errors() {
    return judge.map(ScriptedJudge::errors).orElse(List.of());
  }
}
