package dev.playoff.scoreboard.score;

import dev.playoff.core.document.Word;

/** What can settle points. */
public enum Source implements Word {
  CHECK,
  PHOTO,
  REVIEW,
  ADJUSTMENT
}
