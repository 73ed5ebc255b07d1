package dev.playoff.logaggregator.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.playoff.models.reply.ToolCall;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a tool call does, told by its arguments, since agents name their tools differently. */
public sealed interface ToolUse {

  Pattern WEB_TOOL = Pattern.compile("(?i)web|fetch|browse|http|download|codesearch");

  record Shell(String script) implements ToolUse {}

  record Write(String path, String content) implements ToolUse {}

  /** A page fetched, or words searched for. */
  record Web(String target) implements ToolUse {}

  record Other() implements ToolUse {}

  static ToolUse of(ToolCall call) {
    JsonNode arguments = call.parsedArguments();
    Optional<String> url = text(arguments, "url", "uri");
    if (url.isPresent() || WEB_TOOL.matcher(call.name()).find()) {
      return new Web(url.or(() -> text(arguments, "query")).orElse(call.arguments()));
    }
    Optional<String> path = text(arguments, "filePath", "file_path", "path", "filename");
    Optional<String> content =
        text(arguments, "content", "file_text", "newString", "new_string", "new_str");
    if (path.isPresent() && content.isPresent()) {
      return new Write(path.get(), content.get());
    }
    return text(arguments, "command", "cmd").<ToolUse>map(Shell::new).orElseGet(Other::new);
  }

  private static Optional<String> text(JsonNode arguments, String... names) {
    return Stream.of(names)
        .filter(arguments::hasNonNull)
        .map(arguments::path)
        .findFirst()
        .map(
            value ->
                value.isArray()
                    ? Streams.stream(value)
                        .map(word -> "'" + word.asText().replace("'", "'\\''") + "'")
                        .collect(Collectors.joining(" "))
                    : value.asText());
  }
}
