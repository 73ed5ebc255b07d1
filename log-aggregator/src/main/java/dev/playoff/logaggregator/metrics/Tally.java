package dev.playoff.logaggregator.metrics;

import dev.playoff.core.result.Metrics;

/** Running sums, from which {@link Figures} follow. */
public final class Tally {

  private int requests;
  private long promptTokens;
  private long generatedTokens;
  private double generationMillis;
  private long maxContext;
  private int truncations;
  private int overflows;

  public void addRequest(long evaluated, long generated, double millis) {
    requests++;
    promptTokens += evaluated;
    generatedTokens += generated;
    generationMillis += millis;
    maxContext = Math.max(maxContext, evaluated + generated);
  }

  /** Notes how full the context was when a completed request ended. */
  public void addEnd(long context, boolean truncated) {
    maxContext = Math.max(maxContext, context);
    truncations += truncated ? 1 : 0;
  }

  public void addOverflow() {
    overflows++;
  }

  public void addEntry(Metrics entry) {
    requests += entry.requests();
    promptTokens += entry.promptTokens();
    generatedTokens += entry.generatedTokens();
    generationMillis +=
        entry.tokensPerSecond() > 0 ? entry.generatedTokens() / entry.tokensPerSecond() * 1000 : 0;
    maxContext = Math.max(maxContext, entry.maxContext());
    truncations += entry.truncations();
    overflows += entry.overflows();
  }

  public void addAll(Tally other) {
    requests += other.requests;
    promptTokens += other.promptTokens;
    generatedTokens += other.generatedTokens;
    generationMillis += other.generationMillis;
    maxContext = Math.max(maxContext, other.maxContext);
    truncations += other.truncations;
    overflows += other.overflows;
  }

  public boolean isEmpty() {
    return requests + overflows == 0;
  }

  public Figures figures() {
    double speed = generationMillis > 0 ? generatedTokens / generationMillis * 1000 : 0;
    return new Figures(
        requests,
        promptTokens,
        generatedTokens,
        Math.round(speed * 100) / 100.0,
        maxContext,
        truncations,
        overflows);
  }
}
