package dev.playoff.scripted;

import dev.playoff.core.document.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A completion in the wire format of OpenAI's chat API. A token is taken to be four characters. */
final class CompletionJson {
  private static final int CHARACTERS_A_TOKEN = 4;

  private final Request request;
  private final Answer.Completion completion;
  private final String id = UUID.randomUUID().toString();

  CompletionJson(Request request, Answer.Completion completion) {
    this.request = request;
    this.completion = completion;
  }

  String whole() {
    return envelope(
        "chat.completion",
        List.of(
            Map.of("index", 0, "message", message(), "finish_reason", completion.finishReason())),
        Map.of("usage", usage()));
  }

  String events() {
    String chunk = "chat.completion.chunk";
    return Stream.of(
            envelope(chunk, List.of(Map.of("index", 0, "delta", message())), Map.of()),
            envelope(
                chunk,
                List.of(
                    Map.of(
                        "index", 0, "delta", Map.of(), "finish_reason", completion.finishReason())),
                Map.of()),
            envelope(chunk, List.of(), Map.of("usage", usage())),
            "[DONE]")
        .map(data -> "data: " + data + "\n\n")
        .collect(Collectors.joining());
  }

  private String envelope(String kind, List<?> choices, Map<String, Object> rest) {
    Map<String, Object> envelope = new TreeMap<>(rest);
    envelope.putAll(
        Map.of(
            "id",
            id,
            "object",
            kind,
            "created",
            Instant.now().getEpochSecond(),
            "model",
            request.model(),
            "choices",
            choices));
    return Json.write(envelope);
  }

  private Map<String, Object> message() {
    List<Object> calls = new ArrayList<>();
    for (Answer.ToolCall call : completion.calls()) {
      calls.add(
          Map.of(
              "index",
              calls.size(),
              "id",
              "call-" + id + "-" + calls.size(),
              "type",
              "function",
              "function",
              Map.of("name", call.tool(), "arguments", Json.write(call.arguments()))));
    }
    return calls.isEmpty()
        ? Map.of("role", "assistant", "content", completion.text())
        : Map.of("role", "assistant", "content", completion.text(), "tool_calls", calls);
  }

  private Map<String, Integer> usage() {
    int prompt = request.body().toString().length() / CHARACTERS_A_TOKEN;
    int generated = Json.write(message()).length() / CHARACTERS_A_TOKEN;
    return Map.of(
        "prompt_tokens",
        prompt,
        "completion_tokens",
        generated,
        "total_tokens",
        prompt + generated);
  }
}
