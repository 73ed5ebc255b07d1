package dev.playoff.core.plan;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a mark holds: what the attempt is doing, or why it ended.
 *
 * @param deadline when the activity ends at the latest, if known
 */
public record Note(String text, Instant attemptStarted, @Nullable Instant deadline) {
  /** The activity of a build whose agent is at work, and neither waits nor loads. */
  public static final String BUILDING = "building";

  public boolean building() {
    return text.equals(BUILDING);
  }
}
