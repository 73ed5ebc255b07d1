package dev.playoff.core.result;

import org.jspecify.annotations.Nullable;

/**
 * Who gave an answer, and to which wording.
 *
 * @param model the name that the server put on its reply, which may carry a version
 * @param prompt a hash of the instructions
 * @param code the version of Playoff
 * @param fallback whether it stood in for the stage's own model
 */
public record Stamp(
    String model, @Nullable String effort, String prompt, String code, boolean fallback) {

  /** One line for a report. */
  public String line() {
    return model
        + (fallback ? " (fallback)" : "")
        + (effort == null ? "" : ", effort " + effort)
        + ", prompt "
        + prompt
        + ", Playoff "
        + code;
  }
}
