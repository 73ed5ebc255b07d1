package dev.playoff.models.chat;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What can be said about a request's size without its model's tokenizer. */
public final class Tokens {
  /** Fewer than most tokenizers manage on code, so that an estimate errs on the large side. */
  public static final int CHARACTERS_EACH = 3;

  private static final int A_PICTURE = 1000;
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\p{N}+");
  private static final int MOST_CHARACTERS_EACH = 5;
  private static final int SMALLEST_CONTEXT = 255;
  private static final int USUAL_CONTEXT = 2000;

  private Tokens() {}

  static long estimate(List<ChatMessage> messages) {
    long pictures =
        messages.stream()
            .flatMap(
                message ->
                    message instanceof UserMessage user ? user.contents().stream() : Stream.empty())
            .filter(content -> !(content instanceof TextContent))
            .count();
    return texts(messages).mapToLong(String::length).sum() / CHARACTERS_EACH + pictures * A_PICTURE;
  }

  /**
   * Some servers, Ollama among them, cut a prompt down to their context without a word. Their count
   * then equals a context's size, or is too low for any tokenizer. A very low count that is no such
   * size has other causes, such as a server that leaves out what it had cached.
   */
  static boolean wasCut(List<ChatMessage> messages, long counted) {
    long characters = texts(messages).mapToLong(String::length).sum();
    long words = texts(messages).mapToLong(text -> WORD.matcher(text).results().count()).sum();
    boolean tooLow = counted < Math.min(words, characters / MOST_CHARACTERS_EACH);
    boolean contextSize = Long.bitCount(counted) == 1 || Long.bitCount(counted + 1) == 1;
    // Short requests are many, and some count 512 by chance: for them, one sign is not enough.
    return counted >= USUAL_CONTEXT
        ? tooLow || (contextSize && counted < characters / CHARACTERS_EACH)
        : tooLow && contextSize && counted >= SMALLEST_CONTEXT;
  }

  private static Stream<String> texts(List<ChatMessage> messages) {
    return messages.stream()
        .flatMap(
            message -> {
              if (message instanceof UserMessage user) {
                return user.contents().stream()
                    .flatMap(
                        part ->
                            part instanceof TextContent text
                                ? Stream.of(text.text())
                                : Stream.empty());
              }
              return message instanceof SystemMessage system
                  ? Stream.of(system.text())
                  : Stream.empty();
            });
  }
}
