package dev.playoff.logaggregator.serverlog;

import java.util.regex.Pattern;

/** The lines of a llama-server log that matter, in the wordings of builds since 2024. */
enum Event {
  TIMING("eval time", " *= *(\\d{1,12}(?:\\.\\d+)?) ms / *(\\d{1,9}) (?:tokens|runs)"),
  TIMING_HEADER("print_timing: ", "id +\\d+ \\| task (\\d+)"),
  RELEASE("stop processing: ", "n_(past|tokens) = (\\d{1,9}), truncated = (\\d)"),
  OLD_RELEASE("slot released", " \\|.* n_(past)=(\\d{1,9}) .*truncated=(\\w)"),
  ERROR("send_error", "(.*)"),
  CONTEXT("new slot n_ctx_slot", " = (\\d{1,9})"),
  LOAD("loading model '", "(.+?)'"),
  OLD_LOAD("loaded meta data", " with .* tensors from (.+?) \\(version"),
  SPAWN("instance with name=", "(.+) on port (\\d{1,5})"),
  PROXY("proxying request", " to model (.+) on port (\\d{1,5})");

  private final String mark;

  // A pattern never changes.
  @SuppressWarnings("ImmutableEnumChecker")
  private final Pattern rest;

  Event(String mark, String rest) {
    this.mark = mark;
    this.rest = Pattern.compile(rest);
  }

  /** Words that every such line has. */
  String mark() {
    return mark;
  }

  /** What follows the mark. */
  Pattern rest() {
    return rest;
  }
}
