package dev.playoff.core.contest;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Suite;
import java.time.Duration;
import java.util.List;

/**
 * One step of a contest. The prompt still has its placeholders.
 *
 * @param suites none for a page that is no game, and has only scripted checks
 */
public record Round(
    String id,
    String prompt,
    Duration timeLimit,
    List<Suite> suites,
    Rubric rubric,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ScriptedCheck> checks) {
  /** With no scripted checks. */
  public Round(String id, String prompt, Duration timeLimit, List<Suite> suites, Rubric rubric) {
    this(id, prompt, timeLimit, suites, rubric, List.of());
  }
}
