package dev.playoff.core.result;

import dev.playoff.core.fault.OurFailure;
import java.time.Instant;

/** A result as the bucket holds it. */
public record Stored<R extends Result>(
    int format, Job job, int attempt, Instant finished, R result) {
  /** The version of everything that Playoff stores. */
  public static final int FORMAT = 1;

  /** Refuses a document of a format that this version would misread. */
  public static void requireReadable(int format, String key) {
    if (format > FORMAT) {
      throw new OurFailure(key + " was stored by a newer Playoff. Upgrade this one.");
    }
  }

  /** The key of a file that the successful attempt stored. */
  public String file(String name) {
    return job.files(attempt) + name;
  }
}
