package dev.playoff.models.chat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import dev.playoff.models.chat.ChatFailure.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One exchange with one model, which ends in JSON. A bad reply is corrected, never just retried.
 */
public final class Conversation {
  private static final int MOST_CORRECTIONS = 2;
  private static final int MOST_ECHOED = 20_000;

  private final String stage;
  private final Provider provider;
  private final Prompt prompt;
  private final Meter meter;
  private final List<ChatMessage> messages = new ArrayList<>();
  private String version;

  Conversation(String stage, Provider provider, Prompt prompt, Meter meter) {
    this.stage = stage;
    this.provider = provider;
    this.prompt = prompt;
    this.meter = meter;
    version = provider.endpoint().model();
    messages.add(SystemMessage.from(prompt.instructions()));
  }

  public boolean takesTools() {
    return provider.takesTools();
  }

  /** Two turns of the user in a row become one, since some chat templates allow no other way. */
  public void add(ChatMessage message) {
    int last = messages.size() - 1;
    if (message instanceof UserMessage next && messages.get(last) instanceof UserMessage earlier) {
      messages.set(
          last,
          UserMessage.from(
              Stream.concat(earlier.contents().stream(), next.contents().stream()).toList()));
    } else {
      messages.add(message);
    }
  }

  /** Asks for the next reply. The caller adds it to the conversation, or has it settled. */
  public Turn next(List<ToolSpecification> tools) {
    Optional<ChatResponse> sent =
        provider.send(messages, tools, prompt, () -> meter.permit(provider.endpoint()));
    Turn turn =
        sent.map(
                reply ->
                    new Turn(
                        reply.aiMessage(),
                        reply.finishReason() == FinishReason.LENGTH
                            ? "The reply was cut off by the output limit or the context's end; it must be shorter."
                            : null))
            .orElse(new Turn(AiMessage.from(""), "The server's reply was no chat completion."));
    Optional<TokenUsage> usage = sent.map(ChatResponse::tokenUsage);
    Optional<Long> input = usage.map(TokenUsage::inputTokenCount).map(Integer::longValue);
    meter.count(
        stage,
        provider.endpoint(),
        input.orElseGet(() -> Tokens.estimate(messages)),
        usage
            .map(TokenUsage::outputTokenCount)
            .orElse(turn.text().length() / Tokens.CHARACTERS_EACH));
    if (input.isPresent() && Tokens.wasCut(messages, input.get())) {
      throw provider
          .endpoint()
          .failure(
              Kind.TOO_LARGE,
              "has too small a context: its server cut the request to " + input.get() + " tokens.");
    }
    version = sent.map(ChatResponse::modelName).filter(name -> !name.isBlank()).orElse(version);
    return turn;
  }

  /** Asks one question that needs no tools. */
  public <T> T ask(List<Content> question, Function<JsonNode, Draft<T>> reader) {
    add(UserMessage.from(question));
    return settle(next(List.of()), reader);
  }

  /** Reads a reply. One that is useless is corrected twice; one that has some use, once. */
  public <T> T settle(Turn first, Function<JsonNode, Draft<T>> reader) {
    Turn turn = first;
    T earlier = null;
    for (int corrections = 0; ; corrections++) {
      Draft<T> draft = turn.read(reader);
      T value = draft.value();
      if (earlier != null) {
        return value == null ? earlier : value;
      }
      if (value != null && (draft.faults().isEmpty() || corrections == MOST_CORRECTIONS)) {
        return value;
      }
      String faults = String.join(" ", draft.faults());
      if (corrections == MOST_CORRECTIONS) {
        throw provider
            .endpoint()
            .failure(
                turn.text().isEmpty() ? Kind.NO_ANSWER : Kind.MALFORMED,
                "gave no usable answer, though corrected twice. " + faults);
      }
      earlier = value;
      correct(turn, faults);
      turn = next(List.of());
    }
  }

  /** The name that the server put on its last reply. */
  String version() {
    return version;
  }

  private void correct(Turn turn, String faults) {
    if (turn.fenced()) {
      // Taking a fence off needs no second look, and pictures are most of the cost.
      messages.replaceAll(Conversation::withoutPictures);
    }
    add(
        AiMessage.from(
            turn.text().isEmpty() ? "(nothing)" : Ascii.truncate(turn.text(), MOST_ECHOED, "...")));
    add(
        UserMessage.from(
            faults
                + " Send the whole answer again: one JSON object, with no fence or text around it."));
  }

  private static ChatMessage withoutPictures(ChatMessage message) {
    return message instanceof UserMessage user
        ? UserMessage.from(
            user.contents().stream()
                .map(part -> part instanceof TextContent ? part : TextContent.from("(seen above)"))
                .toList())
        : message;
  }
}
