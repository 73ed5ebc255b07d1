package dev.playoff.agentrunner.gateway;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.core.document.Json;
import java.io.IOException;
import java.util.Set;

/**
 * Cuts an agent's request down to a conversation. Servers have fields that choose, load or unload a
 * model, under many names and in any letter case, so only known ones pass. Sampling is not among
 * them: it is left to the server's preset.
 */
final class PinnedRequest {
  private static final Set<String> PASSED =
      Set.of(
          "messages",
          "tools",
          "tool_choice",
          "parallel_tool_calls",
          "response_format",
          "stop",
          "stream",
          "max_tokens",
          "max_completion_tokens");

  private PinnedRequest() {}

  /** Throws {@link IllegalArgumentException} with the reason if the request may not pass. */
  static ObjectNode of(byte[] body) {
    ObjectNode request = parse(body).retain(PASSED);
    checkArgument(request.path("messages").isArray(), "The request has no messages.");
    for (JsonNode message : request.path("messages")) {
      message.path("content").forEach(PinnedRequest::requireInline);
    }
    for (JsonNode tool : request.path("tools")) {
      checkArgument(
          tool.path("type").asText().equals("function"), "The server's own tools are not allowed.");
    }
    if (request.path("stream").asBoolean()) {
      request.putObject("stream_options").put("include_usage", true);
    }
    return request;
  }

  /** A server fetches a picture's address itself, from outside the sandbox. */
  private static void requireInline(JsonNode part) {
    String type = part.path("type").asText();
    checkArgument(
        type.equals("text")
            || (type.equals("image_url") && part.at("/image_url/url").asText().startsWith("data:")),
        "A message may hold only text and inline pictures.");
  }

  private static ObjectNode parse(byte[] body) {
    try {
      JsonNode request = Json.MAPPER.readTree(body);
      checkArgument(request.isObject(), "The request is not a JSON object.");
      return (ObjectNode) request;
    } catch (IOException e) {
      throw new IllegalArgumentException("The request is not JSON.", e);
    }
  }
}
