package dev.playoff.core.verdict;

import dev.playoff.core.document.Word;

/** A kind of game, whose rules add checks to the desktop suite. */
public enum Genre implements Word {
  SHOOTER,
  BLOCKS,
  DEFENSE,
  ANY
}
