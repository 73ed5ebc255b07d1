package dev.playoff.core.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one build.
 *
 * @param promptTokens those evaluated; cached ones are counted apart
 * @param noFilesCause for an entry without files, the likely reason in plain words
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Metrics(
    @Nullable Double seconds,
    int requests,
    long promptTokens,
    long cachedTokens,
    long generatedTokens,
    double tokensPerSecond,
    long maxContext,
    int truncations,
    int overflows,
    @Nullable Double cost,
    Map<String, Integer> toolCalls,
    int subAgents,
    int files,
    long bytes,
    @Nullable String noFilesCause) {}
