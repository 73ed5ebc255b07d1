package dev.playoff.core.rubric;

import java.util.List;

/**
 * Points given to one item, with evidence.
 *
 * @param share how much of the item was earned, from 0 to 1
 */
public record Review(
    String item,
    String reviewer,
    boolean blind,
    double share,
    String summary,
    List<Finding> findings) {
  /** A quote that was found in the entry, and what the reviewer makes of it. */
  public record Finding(String quote, String file, int line, String note) {}
}
