package dev.playoff.scoreboard.score;

import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The verdict that counts for a check or for an item's photo criterion, and the way to it.
 *
 * @param check what counts
 * @param measured what the playtest or the files gave, if the check was run
 * @param photoVerdict the photo judge's answer, even one that settled nothing
 */
public record Ruling(
    Check check,
    Source source,
    @Nullable Check measured,
    @Nullable PhotoVerdict photoVerdict,
    @Nullable Adjustment adjustment) {
  /** Whether the second eye has raised an alarm that no person has answered. */
  boolean disputed() {
    return photoVerdict != null && photoVerdict.alarm() && check.verdict() == Verdict.BLOCKED;
  }
}
