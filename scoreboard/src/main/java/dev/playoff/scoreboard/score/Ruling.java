package dev.playoff.scoreboard.score;

import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.verdict.Verdicts;
import java.util.List;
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
  /** Whether the photo verdict waits for a person. */
  public boolean disputed() {
    return photoVerdict != null
        && check.verdict() == Verdict.BLOCKED
        && needsPerson(photoVerdict, check);
  }

  /** No second eye looks at a failure, and one model's word must not make a game dead. */
  static boolean needsPerson(PhotoVerdict answer, Check blocked) {
    return answer.alarm()
        || new Verdicts(List.of(blocked.with(answer.verdict(), answer.reason()))).dead();
  }
}
