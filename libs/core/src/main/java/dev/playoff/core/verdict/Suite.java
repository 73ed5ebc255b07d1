package dev.playoff.core.verdict;

import dev.playoff.core.document.Word;

/** A way of playing, with its own checks. */
public enum Suite implements Word {
  DESKTOP,
  MOBILE,
  ARCADE
}
