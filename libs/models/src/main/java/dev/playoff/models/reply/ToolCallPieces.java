package dev.playoff.models.reply;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Joins the pieces in which a stream sends its tool calls. */
final class ToolCallPieces {

  private record Growing(String id, StringBuilder name, StringBuilder arguments) {}

  private final List<Growing> calls = new ArrayList<>();
  private final Map<Integer, Growing> byIndex = new HashMap<>();

  void add(JsonNode piece) {
    int index = piece.path("index").asInt();
    String id = piece.path("id").asText("");
    String name = piece.path("function").path("name").asText("");
    Growing call = byIndex.get(index);
    if (call == null || (!name.isEmpty() && beginsAnother(call, id))) {
      call = new Growing(id, new StringBuilder(), new StringBuilder());
      calls.add(call);
      byIndex.put(index, call);
    }
    if (!name.contentEquals(call.name())) {
      call.name().append(name);
    }
    JsonNode arguments = piece.path("function").path("arguments");
    call.arguments().append(arguments.isContainerNode() ? arguments : arguments.asText(""));
  }

  List<ToolCall> joined() {
    return calls.stream()
        .map(call -> new ToolCall(call.id(), call.name().toString(), call.arguments().toString()))
        .toList();
  }

  /** Some servers give every call the index 0, or none, and some give no id either. */
  private static boolean beginsAnother(Growing call, String id) {
    return id.isEmpty()
        ? ReplyReader.json(call.arguments().toString()).isObject()
        : !id.equals(call.id());
  }
}
