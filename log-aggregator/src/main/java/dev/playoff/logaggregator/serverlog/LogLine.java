package dev.playoff.logaggregator.serverlog;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.document.Json;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line that tells of an event.
 *
 * @param prefix all before the event's mark: clocks, process names, a router's port, log levels
 */
record LogLine(String text, String prefix, Event event, Matcher values) {

  private static final Event[] EVENTS = Event.values();
  private static final Pattern TASK = Pattern.compile("(?:task |task_id=|id_task=)(\\d+)");
  private static final int LONGEST_PREFIX = 300;

  /** Null for any other line, such as a verbose log's quote of a prompt. */
  static @Nullable LogLine parse(String raw) {
    String text = unwrapped(raw);
    for (Event event : EVENTS) {
      int at = text.indexOf(event.mark());
      if (at >= 0 && at < LONGEST_PREFIX && text.lastIndexOf('"', at) < 0) {
        Matcher values =
            event.rest().matcher(text).region(at + event.mark().length(), text.length());
        if (values.lookingAt()) {
          return new LogLine(text, text.substring(0, at), event, values);
        }
      }
    }
    return null;
  }

  String value(int group) {
    return values.group(group);
  }

  /** The port that a router puts before its child's lines, as in {@code [ 8081] }; or nothing. */
  String port() {
    for (int end = prefix.indexOf("] "); end >= 0; end = prefix.indexOf("] ", end + 1)) {
      if (end >= 6 && prefix.charAt(end - 6) == '[' && Character.isDigit(prefix.charAt(end - 1))) {
        return prefix.substring(end - 5, end).strip();
      }
    }
    return "";
  }

  /** Tells apart the servers in one journal, {@code name[pid]: }, or one Compose log. */
  String process() {
    int end = prefix.indexOf("]: ");
    if (end >= 0) {
      return prefix.substring(prefix.lastIndexOf(' ', end) + 1, end);
    }
    end = prefix.indexOf(" | ");
    String service = end < 0 ? "" : prefix.substring(0, end).strip();
    return service.contains(" ") ? "" : service;
  }

  String task() {
    Matcher task = TASK.matcher(text);
    return task.find() ? task.group(1) : "";
  }

  /** Docker, journald and llama-server itself can each wrap a line in JSON. */
  private static String unwrapped(String raw) {
    int start = raw.indexOf("{\"");
    if (start < 0 || start > LONGEST_PREFIX) {
      return raw;
    }
    JsonNode json;
    try {
      json = Json.MAPPER.readTree(raw.substring(start));
    } catch (JsonProcessingException notJson) {
      return raw;
    }
    StringBuilder text = new StringBuilder(raw.substring(0, start));
    if (json.has("log")) {
      text.append(json.path("time").asText())
          .append(' ')
          .append(unwrapped(json.path("log").asText()));
    } else if (json.has("MESSAGE")) {
      text.append(json.path("__REALTIME_TIMESTAMP").asLong() / 1_000_000)
          .append(".0 [")
          .append(json.path("_PID").asText())
          .append("]: ")
          .append(unwrapped(json.path("MESSAGE").asText()));
    } else if (json.has("timestamp")) {
      text.append(json.path("msg").asText()).append(" |");
      json.properties().forEach(field -> text.append(' ').append(field));
    } else {
      text.append(unwrapped(json.path("msg").asText()));
    }
    return text.toString();
  }
}
