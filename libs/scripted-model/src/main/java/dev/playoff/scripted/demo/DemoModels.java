package dev.playoff.scripted.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.io.Resources;
import dev.playoff.core.document.Json;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The demo's contestants. Their tool calls make a real agent write real games. */
public final class DemoModels {
  private static final List<String> SHOOTER =
      List.of(
          "README.md",
          "index.html",
          "js/config.js",
          "js/effects.js",
          "js/input.js",
          "js/main.js",
          "js/renderer.js",
          "js/sound.js",
          "js/world.js",
          "style.css");

  private record Edit(String file, String find, String replace) {}

  private DemoModels() {}

  /** By name, in running order. */
  public static Map<String, Script> all() throws IOException {
    Map<String, List<Edit>> edits =
        Json.MAPPER.readValue(text("edits.json"), new TypeReference<>() {});
    Map<String, Script> models = new LinkedHashMap<>();
    models.put("scripted-good", shooter(List.of()));
    models.put("scripted-broken", shooter(requireNonNull(edits.get("broken"))));
    models.put("scripted-dead", shooter(requireNonNull(edits.get("dead"))));
    models.put(
        "scripted-no-files", Script.inTurns(List.of(Answer.say(text("tool-call-as-text.txt")))));
    return models;
  }

  private static Script shooter(List<Edit> edits) throws IOException {
    List<Answer.ToolCall> writes = new ArrayList<>();
    for (String file : SHOOTER) {
      String content = text("shooter/" + file);
      for (Edit edit : edits) {
        content = edit.file().equals(file) ? content.replace(edit.find(), edit.replace()) : content;
      }
      writes.add(new Answer.ToolCall("write", Map.of("filePath", file, "content", content)));
    }
    return Script.inTurns(
        List.of(
            new Answer.Completion("I will write the game now.", writes, "tool_calls"),
            Answer.call("bash", Map.of("command", "ls -R", "description", "List the files"))));
  }

  private static String text(String resource) throws IOException {
    return Resources.toString(requireNonNull(DemoModels.class.getResource(resource)), UTF_8);
  }
}
