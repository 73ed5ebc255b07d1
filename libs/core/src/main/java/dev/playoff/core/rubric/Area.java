package dev.playoff.core.rubric;

import dev.playoff.core.document.Word;
import java.util.List;

/** A named part of a rubric. */
public record Area(String id, int points, List<Item> items, List<Rule> rules) {
  /** What sets an area apart from the plain sum of its items. */
  public enum Rule implements Word {
    /** A dead game earns nothing here. */
    ZERO_IF_DEAD,
    /** Its reviews judge the running game, so those of a dead game are read, not played. */
    READ_IF_DEAD,
    /** Its checks charge only what worked better in the previous round. */
    REGRESSIONS_ONLY
  }
}
