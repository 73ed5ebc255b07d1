package dev.playoff.core.verdict;

import dev.playoff.core.document.Word;

/** Whether a person could play the game, as far as its checks tell. */
public enum Playable implements Word {
  YES,
  NO,
  UNKNOWN
}
