package dev.playoff.core.result;

import java.time.Instant;

/** A result as the bucket holds it. */
public record Stored<R extends Result>(
    int format, Job job, int attempt, Instant finished, R result) {
  /** The version of everything that Playoff stores. */
  public static final int FORMAT = 1;

  /** The key of a file that the successful attempt stored. */
  public String file(String name) {
    return job.files(attempt) + name;
  }
}
