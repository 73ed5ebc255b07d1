package dev.playoff.agentrunner.qualification;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** 95% of whole replies come within a bound, after one request that is not timed. */
record LatencyTrial(String prompt, @Nullable Integer requests, Duration p95) implements Trial {
  private static final int USUAL_REQUESTS = 20;

  LatencyTrial {
    checkArgument(
        requests == null || (requests >= 1 && requests <= 10_000),
        "'requests' must be from 1 to 10000.");
  }

  @Override
  public Measurement measure(Candidate candidate) throws IOException, InterruptedException {
    candidate.ask(candidate.request(prompt));
    long[] nanos = new long[requireNonNullElse(requests, USUAL_REQUESTS)];
    for (int index = 0; index < nanos.length; index++) {
      long start = System.nanoTime();
      candidate.ask(candidate.request(prompt));
      nanos[index] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    long nearestRank = nanos[(95 * nanos.length + 99) / 100 - 1];
    return new Measurement(
        nearestRank <= p95.toNanos(), String.format(Locale.ROOT, "p95 %.2f s", nearestRank / 1e9));
  }
}
