package dev.playoff.core.campaign;

/** The price of a million tokens. */
public record Price(double input, double output) {
  public Price {
    if (!(input >= 0 && output >= 0)) {
      throw new IllegalArgumentException("A price cannot be negative.");
    }
  }

  public double of(long inputTokens, long outputTokens) {
    return (input * inputTokens + output * outputTokens) / 1e6;
  }
}
