package dev.playoff.logaggregator.metrics;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.playoff.core.campaign.Price;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.entry.Snapshot.KeptFile;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Metrics;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.reply.ToolCall;
import dev.playoff.models.reply.Usage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sums a build's exchanges, in the order in which they were made. */
public final class BuildTally {

  private static final int LONGEST_TOOL_NAME = 40;
  private static final int MOST_TOKENS_A_LINE = 4;

  private final BuildResult build;
  private final @Nullable Price price;
  private final Tally tally = new Tally();
  private final NoFilesCause cause = new NoFilesCause();
  private final Map<String, Integer> toolCalls = new TreeMap<>();
  private long cachedTokens;
  private int unfinished;
  private int subAgents;
  private boolean estimated;
  private double cost;

  public BuildTally(BuildResult build, @Nullable Price price) {
    this.build = build;
    this.price = price;
  }

  public void add(Exchange exchange, Reply reply) throws IOException {
    Usage usage = reply.usageOrEstimate(exchange.request());
    boolean truncated = reply.stoppedByLimit() && filledContext(exchange, usage);
    if (reply.completed()) {
      tally.addRequest(usage.evaluated(), usage.generated(), millis(exchange, reply, usage));
      tally.addEnd(usage.total(), truncated);
      cachedTokens += usage.cached();
      estimated |= reply.usage() == null;
    } else if (reply.overflow()) {
      tally.addOverflow();
    } else {
      unfinished++;
    }
    // A host also bills the reply that was cut off.
    cost += price == null ? 0 : price.of(usage.prompt(), usage.generated());
    for (ToolCall call : reply.toolCalls()) {
      toolCalls.merge(Ascii.truncate(call.name(), LONGEST_TOOL_NAME, "..."), 1, Integer::sum);
    }
    if (exchange.parentSession() != null && usage.total() > 0 && opensConversation(exchange)) {
      subAgents++;
    }
    cause.add(reply, truncated);
  }

  public Metrics metrics() {
    Figures figures = tally.figures();
    Duration duration = build.duration();
    List<KeptFile> files = build.snapshot().files();
    return new Metrics(
        duration == null ? null : duration.toMillis() / 1000.0,
        figures.requests(),
        figures.promptTokens(),
        cachedTokens,
        figures.generatedTokens(),
        figures.tokensPerSecond(),
        figures.maxContext(),
        figures.truncations(),
        figures.overflows(),
        unfinished,
        estimated,
        price == null || build.ending() == BuildResult.Ending.IMPORTED ? null : cost,
        toolCalls,
        subAgents,
        files.size(),
        files.stream().mapToLong(KeptFile::size).sum(),
        files.isEmpty() ? cause.of(build) : null);
  }

  /** The output limit and the context's end have the same finish reason. */
  private boolean filledContext(Exchange exchange, Usage usage) throws IOException {
    JsonNode request = Json.MAPPER.readTree(exchange.request());
    long limit = request.path("max_completion_tokens").asLong(request.path("max_tokens").asLong());
    Integer context = build.context();
    return (limit <= 0 || usage.generated() < limit)
        && (context == null || usage.total() >= context - 1);
  }

  /** The first byte marks the start of generation only where tokens were sent as they came. */
  private static double millis(Exchange exchange, Reply reply, Usage usage) {
    Double told = reply.generationMillis();
    if (told != null) {
      return told;
    }
    long lines = exchange.reply().lines().filter(line -> line.startsWith("data:")).count();
    boolean trickled = lines > 4 && lines * MOST_TOKENS_A_LINE >= usage.generated();
    return exchange.totalMillis() - (trickled ? exchange.firstByteMillis() : 0);
  }

  /**
   * Sub-agents of one parent share its id, so each is known by its first request. A request for a
   * summary of the conversation offers no tools.
   */
  private static boolean opensConversation(Exchange exchange) throws IOException {
    JsonNode request = Json.MAPPER.readTree(exchange.request());
    return !request.path("tools").isEmpty()
        && !request.path("messages").findValuesAsText("role").contains("assistant");
  }
}
