package dev.playoff.scripted;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/**
 * A chat request, as the server got it.
 *
 * @param headers by their names in lower case
 */
public record Request(JsonNode body, Map<String, String> headers) {
  public String model() {
    return body.path("model").asText();
  }

  /** How many answers the conversation already holds. */
  public int turn() {
    return (int)
        body.path("messages")
            .valueStream()
            .filter(message -> message.path("role").asText().equals("assistant"))
            .count();
  }
}
