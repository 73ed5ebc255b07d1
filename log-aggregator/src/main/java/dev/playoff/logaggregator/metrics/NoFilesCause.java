package dev.playoff.logaggregator.metrics;

import com.google.common.base.Ascii;
import dev.playoff.core.result.BuildResult;
import dev.playoff.logaggregator.audit.ToolUse;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.reply.ToolCall;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Follows a build's replies, to say why it left no files. */
final class NoFilesCause {

  // The tool-call markup of the common chat templates, and a call as bare JSON.
  private static final Pattern CALL_AS_TEXT =
      Pattern.compile(
          String.join(
              "|",
              "<[|｜]?(\\w{1,20}:)?(tool|function)[_▁ ]?(call|use|code|request)",
              "<function[= ]|<invoke |<\\|python_tag|\\[TOOL_(CALLS|REQUEST)]|to=functions\\.",
              "```tool_(code|call)",
              "\"(name|tool)\"\\s*:\\s*\"[\\w.-]+\"\\s*,\\s*\"(arguments|parameters|args|input)\"",
              "\"file_?path\"\\s*:|\\bwrite(_file)?\\(\\s*(file_?)?path"),
          Pattern.CASE_INSENSITIVE);
  private static final Pattern CODE = Pattern.compile("(?i)```(html|js|javascript)|<!doctype html");

  /** What stopped the model's latest try at a file. */
  private @Nullable String mishap;

  private @Nullable String lastWritten;
  private boolean answered;
  private boolean calledTools;
  private boolean showedCode;
  private boolean cutOff;

  void add(Reply reply, boolean truncated) {
    answered |= reply.completed();
    calledTools |= !reply.toolCalls().isEmpty();
    showedCode |= CODE.matcher(reply.text()).find();
    cutOff = !reply.completed() && reply.usageOrEstimate("").generated() > 0;
    for (ToolCall call : reply.toolCalls()) {
      if (ToolUse.of(call) instanceof ToolUse.Write write) {
        lastWritten = write.path().replace('\0', ' ');
      }
    }
    mishap = mishapIn(reply, truncated).orElse(mishap);
  }

  String of(BuildResult build) {
    if (build.ending() == BuildResult.Ending.IMPORTED) {
      return "The imported folder was empty.";
    }
    if (lastWritten != null && liesOutside(lastWritten, build.folder())) {
      return "The model tried to write outside its folder, to "
          + Ascii.truncate(lastWritten, 120, "...")
          + ".";
    }
    if (mishap != null) {
      return mishap;
    }
    if (build.ending() == BuildResult.Ending.TIMED_OUT) {
      return cutOff
          ? "The time ran out while the model was still generating a reply."
          : "The time ran out before the model wrote a file.";
    }
    if (calledTools) {
      return "The model called tools, but none of the calls left a file.";
    }
    if (!answered) {
      return "The agent ended without a reply from the model.";
    }
    return showedCode
        ? "The model made no tool call: it put the code in its message instead of a file."
        : "The model made no tool call at all.";
  }

  private static Optional<String> mishapIn(Reply reply, boolean truncated) {
    if (reply.overflow()) {
      return Optional.of("A context overflow: the conversation was longer than the context.");
    }
    if (truncated) {
      return Optional.of("A context overflow: the context filled up in the middle of a reply.");
    }
    if (reply.stoppedByLimit()) {
      return Optional.of(
          reply.text().isBlank() && reply.toolCalls().isEmpty()
              ? "The model reached the output limit while it was still thinking."
              : "The model reached the output limit before it had finished a file.");
    }
    if (reply.garbledToolCall()) {
      return Optional.of("The model wrote a tool call that its server could not read.");
    }
    if (!reply.completed()) {
      return Optional.empty();
    }
    if (reply.toolCalls().isEmpty()
        && CALL_AS_TEXT.matcher(reply.text().isBlank() ? reply.reasoning() : reply.text()).find()) {
      return Optional.of(
          "The model wrote its tool calls as text, so none was run. Check its chat template.");
    }
    return reply.toolCalls().stream()
        .filter(call -> !call.arguments().isBlank() && call.parsedArguments().isMissingNode())
        .findAny()
        .map(call -> "The model's tool calls were not valid JSON.");
  }

  private static boolean liesOutside(String path, @Nullable String folder) {
    return folder != null
        && !(FilenameUtils.concat(folder, path) + "/")
            .startsWith(FilenameUtils.concat(folder, "./"));
  }
}
