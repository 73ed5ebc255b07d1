package dev.playoff.scoreboard.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.Word;
import dev.playoff.core.entry.Exchange;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.reply.ToolCall;
import dev.playoff.models.reply.Usage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One request of a build: what was new in it, and what the model answered.
 *
 * @param ending the server's reason for stopping; empty if the reply was cut off
 */
public record Turn(
    int number,
    boolean subAgent,
    double seconds,
    @Nullable Usage usage,
    String ending,
    List<Passage> passages) {
  private static final int LONGEST_PASSAGE = 60_000;
  private static final List<String> TELLING_ARGUMENTS =
      List.of("filePath", "path", "file_path", "command", "pattern", "url", "description");

  /** Who speaks. */
  public enum Voice implements Word {
    SYSTEM,
    USER,
    TOOL,
    REASONING,
    MODEL,
    CALL,
    ERROR
  }

  /**
   * @param headline a line that stands for the text while it is folded
   * @param cut how many characters at its end are not shown
   */
  public record Passage(Voice voice, String headline, String text, int cut) {
    static Passage of(Voice voice, String headline, String text) {
      String shown = StringUtils.left(text, LONGEST_PASSAGE);
      return new Passage(
          voice,
          StringUtils.abbreviate(headline.strip().lines().findFirst().orElse(""), 140),
          shown,
          text.length() - shown.length());
    }
  }

  static Turn of(Exchange exchange) {
    Reply reply = Reply.parse(exchange.reply());
    List<Passage> passages = new ArrayList<>(news(exchange.request()));
    passages.add(Passage.of(Voice.REASONING, reply.reasoning(), reply.reasoning()));
    passages.add(Passage.of(Voice.MODEL, reply.text(), reply.text()));
    reply.toolCalls().forEach(call -> passages.add(call(call)));
    String error = Objects.requireNonNullElse(reply.error(), "");
    passages.add(Passage.of(Voice.ERROR, error, error));
    passages.removeIf(passage -> passage.text().isBlank() && passage.headline().isEmpty());
    return new Turn(
        exchange.number(),
        exchange.parentSession() != null,
        exchange.totalMillis() / 1000,
        reply.usage(),
        Objects.requireNonNullElse(reply.finishReason(), ""),
        passages);
  }

  /**
   * A request repeats the whole conversation; only what follows the model's last message is new.
   */
  private static List<Passage> news(String request) {
    List<Passage> news = new ArrayList<>();
    try {
      for (JsonNode message : Json.MAPPER.readTree(request).path("messages")) {
        String text = text(message.path("content"));
        switch (message.path("role").asText()) {
          case "assistant" -> news.clear();
          case "tool" -> news.add(Passage.of(Voice.TOOL, text, text));
          case "user" -> news.add(Passage.of(Voice.USER, text, text));
          default -> news.add(Passage.of(Voice.SYSTEM, text, text));
        }
      }
    } catch (IOException e) {
      news.add(Passage.of(Voice.USER, request, request));
    }
    return news;
  }

  private static String text(JsonNode content) {
    return content.isArray()
        ? Streams.stream(content)
            .map(part -> part.path("text").asText("[" + part.path("type").asText() + "]"))
            .collect(Collectors.joining("\n"))
        : content.asText("");
  }

  private static Passage call(ToolCall call) {
    JsonNode arguments = call.parsedArguments();
    String subject =
        TELLING_ARGUMENTS.stream()
            .filter(arguments::has)
            .map(name -> arguments.path(name).asText())
            .findFirst()
            .orElse("");
    String text =
        !arguments.isObject()
            ? call.arguments()
            : arguments.properties().stream()
                .map(
                    argument -> {
                      String value =
                          argument.getValue().isTextual()
                              ? argument.getValue().asText()
                              : argument.getValue().toString();
                      return argument.getKey() + (value.contains("\n") ? ":\n" : ": ") + value;
                    })
                .collect(Collectors.joining("\n"));
    return Passage.of(Voice.CALL, call.name() + " " + subject, text);
  }
}
