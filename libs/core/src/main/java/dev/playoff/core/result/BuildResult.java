package dev.playoff.core.result;

import dev.playoff.core.document.Word;
import dev.playoff.core.entry.Snapshot;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The agent's run, and the files that it left.
 *
 * @param why the reason that the build ended, in plain words
 * @param duration null for an import without a build time
 * @param folder the entry's folder as the agent saw it; null for an import
 * @param context the context size that the agent was told; null for an import
 * @param conditions what the model, engine, agent and hardware were, as far as known
 */
public record BuildResult(
    Ending ending,
    String why,
    @Nullable Duration duration,
    Snapshot snapshot,
    @Nullable String folder,
    @Nullable Integer context,
    Map<String, String> conditions)
    implements Result {
  /** Each of these is graded as it is. */
  public enum Ending implements Word {
    FINISHED,
    TIMED_OUT,
    IMPORTED
  }

  public BuildResult with(Snapshot packed) {
    return new BuildResult(ending, why, duration, packed, folder, context, conditions);
  }
}
