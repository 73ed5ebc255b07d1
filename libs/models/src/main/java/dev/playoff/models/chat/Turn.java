package dev.playoff.models.chat;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.langchain4j.data.message.AiMessage;
import dev.playoff.core.document.Json;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One reply of a model.
 *
 * @param damage why none of it can be used, whatever it says
 */
public record Turn(AiMessage message, @Nullable String damage) {
  private static final ObjectReader STRICT =
      Json.MAPPER
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);

  /** The reply's text, after any thinking that the server left in it. */
  String text() {
    return requireNonNullElse(message.text(), "")
        .replaceFirst("(?s)^\\s*<think>.*?</think>", "")
        .strip();
  }

  public boolean callsTools() {
    return damage == null && message.hasToolExecutionRequests();
  }

  boolean fenced() {
    return damage == null && text().matches("(?s)```.*\\{.*```");
  }

  public <T> Draft<T> read(Function<JsonNode, Draft<T>> reader) {
    if (damage != null) {
      return Draft.useless(damage);
    }
    if (text().isEmpty()) {
      return Draft.useless("The reply was empty.");
    }
    if (fenced()) {
      return Draft.useless("The reply was inside a code fence.");
    }
    try {
      JsonNode json = STRICT.readTree(text());
      return json.isObject() ? reader.apply(json) : Draft.useless("The reply was no JSON object.");
    } catch (JsonProcessingException e) {
      return Draft.useless("The reply was not valid JSON.");
    }
  }
}
