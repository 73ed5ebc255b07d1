package dev.playoff.scoreboard.score;

import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.verdict.Check;
import java.util.List;

/**
 * All that is known of one entry. The order within each list means nothing.
 *
 * @param empty whether the build ended and left no files
 * @param checks those of the files and those of the playtest
 * @param reviews those of models, which only read
 * @param peoplesReviews those of people, who can play
 */
public record Evidence(
    boolean empty,
    List<Check> checks,
    List<PhotoVerdict> photoVerdicts,
    List<Review> reviews,
    List<Review> peoplesReviews,
    List<Adjustment> adjustments) {
  public static final Evidence NO_FILES =
      new Evidence(true, List.of(), List.of(), List.of(), List.of(), List.of());
}
