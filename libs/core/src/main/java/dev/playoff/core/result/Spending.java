package dev.playoff.core.result;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What one model used in one stage of judging. Answers from the cache use nothing.
 *
 * @param cost null for a model that has no price
 */
public record Spending(
    String stage,
    String model,
    int requests,
    long inputTokens,
    long outputTokens,
    @Nullable Double cost) {

  public Spending plus(Spending other) {
    return new Spending(
        stage,
        model,
        requests + other.requests,
        inputTokens + other.inputTokens,
        outputTokens + other.outputTokens,
        other.cost == null ? cost : Double.valueOf(requireNonNullElse(cost, 0.0) + other.cost));
  }

  public String sentence() {
    return String.format(
            Locale.ROOT,
            "Requests: %,d, with %,d tokens in and %,d out",
            requests,
            inputTokens,
            outputTokens)
        + (cost == null ? "." : String.format(Locale.ROOT, ", costing %.4f.", cost));
  }
}
