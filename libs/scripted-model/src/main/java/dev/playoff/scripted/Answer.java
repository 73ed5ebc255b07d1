package dev.playoff.scripted;

import java.util.List;
import java.util.Map;

/** One reply of a scripted model. */
public sealed interface Answer {
  /** A well-formed completion, streamed if the request asks for that. */
  record Completion(String text, List<ToolCall> calls, String finishReason) implements Answer {}

  /** Any HTTP reply at all: an error, or a body that is cut off or is not JSON. */
  record Raw(int status, Map<String, String> headers, String body) implements Answer {}

  /** A tool's name and its arguments. */
  record ToolCall(String tool, Map<String, ?> arguments) {}

  static Answer say(String text) {
    return new Completion(text, List.of(), "stop");
  }

  static Answer call(String tool, Map<String, ?> arguments) {
    return new Completion("", List.of(new ToolCall(tool, arguments)), "tool_calls");
  }
}
