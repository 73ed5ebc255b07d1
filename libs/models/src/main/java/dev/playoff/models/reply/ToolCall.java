package dev.playoff.models.reply;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A model's call of one of its agent's tools.
 *
 * @param arguments as the model wrote them: JSON, unless it is malformed or was cut off
 */
public record ToolCall(String id, String name, String arguments) {

  /** The arguments, or a missing node if they are not JSON. */
  public JsonNode parsedArguments() {
    return ReplyReader.json(arguments);
  }
}
