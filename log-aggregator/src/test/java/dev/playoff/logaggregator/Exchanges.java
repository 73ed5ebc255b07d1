package dev.playoff.logaggregator;

import dev.playoff.core.document.Json;
import dev.playoff.core.entry.Exchange;
import dev.playoff.models.reply.ToolCall;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Recordings for tests. */
public final class Exchanges {

  public static final String REQUEST =
      "{\"max_tokens\":500,\"tools\":[{}],\"messages\":[{\"role\":\"user\"}]}";

  private Exchanges() {}

  /** The first byte comes after 200 ms and the last after a second. */
  public static Exchange exchange(int number, String parentSession, String request, String reply) {
    return new Exchange(number, Instant.EPOCH, 200, 1000, parentSession, request, 200, reply, true);
  }

  public static Exchange exchange(String reply) {
    return exchange(1, null, REQUEST, reply);
  }

  public static String completion(
      String finish, int prompt, int generated, String text, ToolCall... calls) {
    List<?> sent =
        Stream.of(calls)
            .map(
                call ->
                    Map.of(
                        "id", call.id(),
                        "function", Map.of("name", call.name(), "arguments", call.arguments())))
            .toList();
    return Json.write(
        Map.of(
            "choices",
            List.of(
                Map.of(
                    "finish_reason",
                    finish,
                    "message",
                    Map.of("content", text, "tool_calls", sent))),
            "usage",
            Map.of("prompt_tokens", prompt, "completion_tokens", generated)));
  }

  public static ToolCall bash(String command) {
    return new ToolCall("1", "bash", Json.write(Map.of("command", command)));
  }

  public static ToolCall write(String path, String content) {
    return new ToolCall("2", "write", Json.write(Map.of("filePath", path, "content", content)));
  }
}
