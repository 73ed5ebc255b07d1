package dev.playoff.core.verdict;

import dev.playoff.core.document.Word;

/**
 * A screenshot.
 *
 * @param file its path among the playtest's files
 * @param scene what is on screen, such as {@code title}, {@code play} or {@code game-over}
 * @param role what it proves for its check
 */
public record Photo(String file, String scene, Role role, String caption) {
  /** An action has a photo before and a photo after; anything else is shown. */
  public enum Role implements Word {
    SHOWS,
    BEFORE,
    AFTER
  }
}
