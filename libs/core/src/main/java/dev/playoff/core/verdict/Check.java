package dev.playoff.core.verdict;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing tried, with its verdict and evidence.
 *
 * @param reason one line, in a player's words
 * @param steps the input that reproduces it
 * @param worked for a partial {@code FAIL} or {@code BLOCKED}, how much did work
 * @param hiddenBy for {@code NA}, the failed check that makes this one unreachable; null where the
 *     game does not offer the feature
 * @param exception what the game threw, if that lies behind a failure
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Check(
    String id,
    Verdict verdict,
    String reason,
    Map<String, String> measured,
    List<String> steps,
    List<Photo> photos,
    @Nullable Part worked,
    @Nullable String hiddenBy,
    @Nullable Thrown exception) {

  /** Such as 2 ways in of 3. */
  public record Part(int count, int of) {}

  /** An exception in the entry's code. The line is 0 where the browser gives none. */
  public record Thrown(String message, String file, int line) {}

  /** The same evidence under another verdict. */
  public Check with(Verdict other, String why) {
    return new Check(id, other, why, measured, steps, photos, null, null, null);
  }

  /** A verdict that has no evidence but its reason. */
  public static Check of(String id, Verdict verdict, String reason) {
    return new Check(id, verdict, reason, Map.of(), List.of(), List.of(), null, null, null);
  }
}
