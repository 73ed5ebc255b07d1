package dev.playoff.core.result;

/** The document of the attempt that succeeded. */
public sealed interface Result permits BuildResult, MetricsResult, PlaytestResult, JudgingResult {}
