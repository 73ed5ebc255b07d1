package dev.playoff.core.result;

import dev.playoff.core.rubric.Review;
import java.util.List;

/**
 * What the judge settled. With no judge every list is empty, and the points stay open.
 *
 * @param appeals text in the entry that speaks to its reviewer; it earned nothing
 * @param notes what a reader should know: quotes dropped, files not shown, points left open
 * @param stamps the reviewers'
 */
public record JudgingResult(
    List<PhotoVerdict> verdicts,
    List<Review> reviews,
    List<SideFinding> sideFindings,
    List<Review.Finding> appeals,
    List<String> notes,
    List<Stamp> stamps,
    List<Spending> spending)
    implements Result {

  /** A result with nothing to remark on. */
  public JudgingResult(List<PhotoVerdict> verdicts, List<Review> reviews) {
    this(verdicts, reviews, List.of(), List.of(), List.of(), List.of(), List.of());
  }
}
