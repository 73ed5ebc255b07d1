package dev.playoff.core.result;

import dev.playoff.core.document.Word;

/** The pipeline, in order. Each step needs the result of the one before. */
public enum Step implements Word {
  BUILD,
  METRICS,
  PLAYTEST,
  JUDGING
}
