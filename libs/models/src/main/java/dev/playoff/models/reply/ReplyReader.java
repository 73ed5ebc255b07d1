package dev.playoff.models.reply;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.base.Ascii;
import dev.playoff.core.document.Json;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Folds a completion, or the chunks of a streamed one, into a {@link Reply}. */
final class ReplyReader {

  private static final Pattern STREAM = Pattern.compile("\\s*(data|event|error|id|retry)?:");
  private static final Set<String> FAULTY_ENDS =
      Set.of("error", "abort", "network_error", "insufficient_system_resource");
  private static final int LONGEST_ERROR = 1_000;

  private final StringBuilder text = new StringBuilder();
  private final StringBuilder reasoning = new StringBuilder();
  private final ToolCallPieces toolCalls = new ToolCallPieces();
  private @Nullable String finishReason;
  private @Nullable Usage usage;
  private @Nullable Usage timedUsage;
  private @Nullable Double generationMillis;
  private @Nullable String error;
  private boolean whole;

  private ReplyReader() {}

  static Reply read(String body) {
    ReplyReader reader = new ReplyReader();
    if (STREAM.matcher(body).lookingAt()) {
      body.lines().forEach(reader::addLine);
    } else {
      reader.addWhole(body);
    }
    return reader.reply();
  }

  static JsonNode json(String text) {
    try {
      return Json.MAPPER.readTree(text);
    } catch (JsonProcessingException cutOff) {
      return MissingNode.getInstance();
    }
  }

  private Reply reply() {
    // Some servers count in every chunk, which says nothing of whether the generation ended.
    if (finishReason == null && !whole) {
      usage = null;
    }
    boolean timed = timedUsage != null && (finishReason != null || usage != null);
    return new Reply(
        text.toString(),
        reasoning.toString(),
        toolCalls.joined(),
        finishReason,
        timed ? timedUsage : usage,
        generationMillis,
        error);
  }

  private void addWhole(String body) {
    JsonNode document = json(body);
    whole = true;
    addChunk(document.isArray() ? document.path(0) : document);
    if (error == null && !document.has("choices") && !body.isBlank()) {
      error = Ascii.truncate(document.path("message").asText(body).strip(), LONGEST_ERROR, "...");
    }
  }

  private void addLine(String line) {
    String field = line.substring(0, line.indexOf(':') + 1);
    String value = line.substring(field.length());
    if (field.equals("data:") && value.strip().equals("[DONE]")) {
      whole = true;
    } else if (field.equals("data:")) {
      addChunk(json(value));
    } else if (field.equals("error:")) {
      addError(json(value));
    }
  }

  private void addChunk(JsonNode chunk) {
    if (chunk.hasNonNull("error")) {
      addError(chunk.path("error"));
    } else if (chunk.path("object").asText().equals("error")) {
      addError(chunk);
    } else if (isOllamasBlankedError(chunk)) {
      error = "Ollama broke the reply off. Only its log says why.";
    }
    JsonNode choice = chunk.path("choices").path(0);
    addMessage(choice.hasNonNull("delta") ? choice.path("delta") : choice.path("message"));
    addEnd(choice.path("finish_reason").asText(""));
    addUsage(chunk.path("usage"));
    addTimings(chunk.path("timings"));
  }

  /** Once a stream has begun, Ollama's /v1 turns an error into a chunk with every field blank. */
  private static boolean isOllamasBlankedError(JsonNode chunk) {
    return chunk.path("system_fingerprint").asText().equals("fp_ollama")
        && chunk.path("model").asText().isEmpty();
  }

  private void addEnd(String reason) {
    if (FAULTY_ENDS.contains(reason)) {
      error = requireNonNullElse(error, "The server ended the reply with '" + reason + "'.");
    } else if (!reason.isEmpty()) {
      finishReason = reason;
    }
  }

  private void addMessage(JsonNode message) {
    addContent(message.path("content"), text);
    // Some servers send the same reasoning under both names.
    reasoning.append(
        message.path("reasoning_content").asText(message.path("reasoning").asText("")));
    message.path("tool_calls").forEach(toolCalls::add);
  }

  private void addContent(JsonNode content, StringBuilder target) {
    target.append(content.asText(""));
    for (JsonNode part : content) {
      target.append(part.path("text").asText(""));
      addContent(part.path("thinking"), reasoning);
    }
  }

  private void addUsage(JsonNode counted) {
    long prompt = counted.path("prompt_tokens").asLong();
    long cached =
        counted
            .at("/prompt_tokens_details/cached_tokens")
            .asLong(counted.path("prompt_cache_hit_tokens").asLong());
    // Some hosted models count their reasoning only in the total.
    long generated =
        Math.max(
            counted.path("completion_tokens").asLong(),
            counted.path("total_tokens").asLong() - prompt);
    if (prompt + generated > 0) {
      usage = new Usage(Math.max(0, prompt - cached), cached, generated);
    }
  }

  private void addTimings(JsonNode timings) {
    if (timings.has("predicted_n")) {
      long evaluated = timings.path("prompt_n").asLong();
      long cached = usage == null ? 0 : Math.max(0, usage.prompt() - evaluated);
      timedUsage =
          new Usage(
              evaluated,
              timings.path("cache_n").asLong(cached),
              timings.path("predicted_n").asLong());
      generationMillis = timings.path("predicted_ms").asDouble();
    }
  }

  private void addError(JsonNode problem) {
    error =
        problem.isTextual() ? problem.asText() : problem.path("message").asText(problem.toString());
  }
}
