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
  private static final Pattern WORD = Pattern.compile("\\S+");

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
   * Some servers, Ollama among them, cut a prompt down to their context without a word. They then
   * count fewer tokens than it has words. A low count that is no context's size has other causes,
   * such as a server that leaves out what it had cached.
   */
  static boolean wasCut(List<ChatMessage> messages, long counted) {
    boolean likeAContext = counted >= 2000 || (counted >= 248 && (counted + 8) % 256 <= 16);
    return likeAContext
        && counted < texts(messages).mapToLong(text -> WORD.matcher(text).results().count()).sum();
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
