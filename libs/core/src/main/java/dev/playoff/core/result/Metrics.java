package dev.playoff.core.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one build.
 *
 * @param requests completed generations; only these add to the token figures
 * @param promptTokens those evaluated; cached ones are counted apart
 * @param truncations generations that the context's end cut short
 * @param overflows requests refused as longer than the context
 * @param unfinished other requests that ended in an error or were cut off
 * @param estimated whether the server left some tokens uncounted, so that we counted characters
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
    int unfinished,
    boolean estimated,
    @Nullable Double cost,
    Map<String, Integer> toolCalls,
    int subAgents,
    int files,
    long bytes,
    @Nullable String noFilesCause) {}
