package dev.playoff.scoreboard.ranking;

import dev.playoff.core.verdict.Playable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a round's rankings need to know of an entry, or of a row in a table of scores. */
public interface Contender {
  String model();

  /** The share of its settled points that it earned, out of 1000. Null for an error. */
  @Nullable Double merit();

  boolean hasOpenPoints();

  Playable playable();

  @Nullable Duration buildTime();

  /** Build times are compared only within one server. */
  String server();
}
