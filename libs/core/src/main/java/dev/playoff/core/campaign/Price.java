package dev.playoff.core.campaign;

/** The price of a million tokens. */
public record Price(double input, double output) {
  public double of(long inputTokens, long outputTokens) {
    return (input * inputTokens + output * outputTokens) / 1e6;
  }
}
