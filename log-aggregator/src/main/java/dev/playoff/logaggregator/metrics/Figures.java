package dev.playoff.logaggregator.metrics;

/**
 * What both the gateway and a server's log can tell of a model's work.
 *
 * @param requests completed generations, truncated ones included
 * @param promptTokens those evaluated, without cached ones
 * @param maxContext the largest prompt plus generated tokens of a completed request
 */
public record Figures(
    int requests,
    long promptTokens,
    long generatedTokens,
    double tokensPerSecond,
    long maxContext,
    int truncations,
    int overflows) {}
