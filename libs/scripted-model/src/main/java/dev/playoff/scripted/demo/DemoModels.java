package dev.playoff.scripted.demo;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.base.Preconditions;
import com.google.common.collect.Iterables;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.Resource;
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

  private static final String ARCADE = "js/arcade.js";

  private record Edit(String file, String find, String replace) {}

  private final List<String> prompts;
  private final Map<String, List<Edit>> edits;

  private DemoModels(List<String> prompts) throws IOException {
    this.prompts = prompts;
    edits = Json.MAPPER.readValue(text("edits.json"), new TypeReference<>() {});
  }

  /**
   * By name, in running order.
   *
   * @param prompts those of the shooter's three rounds, by which a script knows its round
   */
  public static Map<String, Script> all(List<String> prompts) throws IOException {
    DemoModels demo = new DemoModels(prompts);
    Map<String, Script> models = new LinkedHashMap<>();
    models.put("scripted-good", demo.script(demo.game(), demo.game("phone"), demo.arcade("phone")));
    // It mends its first game in the second round, and breaks touch in the third.
    models.put(
        "scripted-broken",
        demo.script(
            demo.game("ember", "ember-first-slips"),
            demo.game("ember", "phone"),
            demo.edited(demo.arcade("ember", "phone"), "ember-arcade-slips")));
    models.put(
        "scripted-dead",
        demo.script(demo.game("void"), demo.game("void", "phone"), demo.arcade("void", "phone")));
    models.put(
        "scripted-no-files", Script.inTurns(List.of(Answer.say(text("tool-call-as-text.txt")))));
    return models;
  }

  /** The first round's files, after some of the named lists of edits. */
  private Map<String, String> game(String... changes) {
    Map<String, String> files = new LinkedHashMap<>();
    for (String file : SHOOTER) {
      files.put(file, text("shooter/" + file));
    }
    return edited(files, changes);
  }

  private Map<String, String> arcade(String... changes) {
    Map<String, String> files = edited(game(changes), "arcade");
    files.put(ARCADE, text("shooter/" + ARCADE));
    return files;
  }

  private Map<String, String> edited(Map<String, String> files, String... changes) {
    for (String change : changes) {
      for (Edit edit : requireNonNull(edits.get(change))) {
        String content = requireNonNull(files.get(edit.file()));
        Preconditions.checkState(content.contains(edit.find()), "%s finds nothing", edit);
        files.put(edit.file(), content.replace(edit.find(), edit.replace()));
      }
    }
    return files;
  }

  private Script script(
      Map<String, String> first, Map<String, String> phone, Map<String, String> arcade) {
    List<Script> rounds =
        List.of(writing(Map.of(), first), writing(first, phone), writing(phone, arcade));
    return request -> {
      String asked = request.body().path("messages").toString();
      int round = Iterables.indexOf(prompts, prompt -> asked.contains(heading(prompt)));
      return rounds.get(Math.max(0, round)).answer(request);
    };
  }

  private static String heading(String prompt) {
    return prompt.lines().findFirst().orElseThrow();
  }

  /** Reads the files that must change, as an agent insists, and writes them. */
  private static Script writing(Map<String, String> before, Map<String, String> after) {
    List<Answer.ToolCall> reads = new ArrayList<>();
    List<Answer.ToolCall> writes = new ArrayList<>();
    after.forEach(
        (file, content) -> {
          if (!content.equals(before.get(file))) {
            writes.add(new Answer.ToolCall("write", Map.of("filePath", file, "content", content)));
            if (before.containsKey(file)) {
              reads.add(new Answer.ToolCall("read", Map.of("filePath", file)));
            }
          }
        });
    Answer write = new Answer.Completion("I will write the game now.", writes, "tool_calls");
    return Script.inTurns(
        reads.isEmpty()
            ? List.of(
                write,
                Answer.call("bash", Map.of("command", "ls -R", "description", "List the files")))
            : List.of(new Answer.Completion("First, the code.", reads, "tool_calls"), write));
  }

  private static String text(String resource) {
    return Resource.text(DemoModels.class, resource);
  }
}
