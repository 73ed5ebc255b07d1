package dev.playoff.testrunner.batch;

import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.verdict.Verdicts;
import java.nio.file.Path;
import java.util.List;

/** How the playing of one game ended. */
public sealed interface Outcome {
  Game game();

  /** The game has its verdicts, and its photos are in the folder. */
  record Played(Game game, Path folder, PlaytestResult result) implements Outcome {
    public Played with(List<Check> checks) {
      return new Played(
          game,
          folder,
          new PlaytestResult(
              result.genre(), checks, result.scenes(), result.clip(), result.seconds()));
    }

    public Verdicts verdicts() {
      return new Verdicts(result.checks());
    }

    public Playable playable() {
      return verdicts().playable(result.genre());
    }

    public List<Check> checks(Verdict verdict) {
      return result.checks().stream().filter(check -> check.verdict() == verdict).toList();
    }

    /** The checks that were asked for, and that the playtester does not have. */
    public List<String> untested() {
      Verdicts verdicts = verdicts();
      return Catalogue.all().stream()
          .map(Catalogue.Definition::id)
          .filter(id -> game.asksFor(id) && verdicts.find(id).isEmpty())
          .toList();
    }
  }

  /** Our own failure, which says nothing about the game. */
  record Unplayed(Game game, String error) implements Outcome {}
}
