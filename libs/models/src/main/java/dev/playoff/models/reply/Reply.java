package dev.playoff.models.reply;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a server answered to one chat request, whether as JSON or as a stream of events.
 *
 * @param finishReason such as {@code stop}, {@code tool_calls} or {@code length}; null if the reply
 *     was cut off or is an error
 * @param usage null if the server did not count
 * @param generationMillis the server's own time for the generated tokens, if it tells
 * @param error the server's message
 */
public record Reply(
    String text,
    String reasoning,
    List<ToolCall> toolCalls,
    @Nullable String finishReason,
    @Nullable Usage usage,
    @Nullable Double generationMillis,
    @Nullable String error) {

  private static final int CHARACTERS_A_TOKEN = 4;

  // Each server has its own words for a prompt that does not fit.
  private static final Pattern OVERFLOW =
      Pattern.compile(
          String.join(
              "|",
              // Go calls the deadline of a request its context.
              "exceed.{0,40}context(?! (deadline|cancel))",
              "exceed.{0,30}(allowed input length|model token limit)",
              "but the configured context size is",
              "context.(size|length|window).{0,40}exceeded",
              "context.{0,10}overflow",
              "(maximum|(greater|longer|larger) than the|model's) (model |prompt |max )?(context|length)",
              "(prompt|input) (is )?too long",
              "input token count.{0,40}exceeds",
              "reduce the length of the messages"),
          Pattern.CASE_INSENSITIVE);

  // Servers report a call that they cannot read as an error of their own.
  private static final Pattern GARBLED_CALL =
      Pattern.compile(
          String.join(
              "|",
              "(failed to parse|error parsing|could not parse).{0,20}tool.call",
              "^failed to parse input at pos",
              "^invalid diff: .{0,40}tool call",
              "^failed to call a function",
              "^tool call validation failed",
              // Ollama passes on the bare words of each model family's parser.
              "^XML syntax error|^failed to parse (XML|JSON):|^empty function name|^tool '.*' not found",
              "^mismatched arg_key|^incomplete GLM tool call|Laguna.{0,10}tool call|Glimmer (call|function)"),
          Pattern.CASE_INSENSITIVE);

  /** Reads as much as there is. A body that is no reply at all becomes the error. */
  public static Reply parse(String body) {
    return ReplyReader.read(body);
  }

  /** Whether the server refused because the conversation is longer than the context. */
  public boolean overflow() {
    // An error about a tool call may quote any words of the model.
    return error != null && !garbledToolCall() && tellsOfOverflow(error);
  }

  /** The same, of an error message in a server's log. */
  public static boolean tellsOfOverflow(String message) {
    return OVERFLOW.matcher(message).find();
  }

  /** Whether the model wrote a tool call that the server could not read. */
  public boolean garbledToolCall() {
    return error != null && GARBLED_CALL.matcher(error).find();
  }

  /** Whether the generation came to an end, even one that a limit forced. */
  public boolean completed() {
    return error == null && (finishReason != null || usage != null);
  }

  /** Whether the output limit or the context's end stopped the generation. */
  public boolean stoppedByLimit() {
    return "length".equals(finishReason);
  }

  /** The server's count, or else four characters a token. A refusal used none. */
  public Usage usageOrEstimate(String request) {
    if (usage != null) {
      return usage;
    }
    long characters =
        toolCalls.stream().mapToLong(call -> call.name().length() + call.arguments().length()).sum()
            + text.length()
            + reasoning.length();
    return characters == 0 && !completed()
        ? new Usage(0, 0, 0)
        : new Usage(request.length() / CHARACTERS_A_TOKEN, 0, characters / CHARACTERS_A_TOKEN);
  }
}
