package dev.playoff.scoreboard.score;

import dev.playoff.core.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The organiser's later change. With neither a verdict nor points, it withdraws the earlier changes
 * to its subject.
 *
 * @param number its place among the entry's decisions; for each subject, the highest counts
 * @param subject the id of a check or an item
 * @param verdict overrules a check, or an item's photo criterion
 * @param points takes the place of an item's points
 * @param original what stood there before
 */
public record Adjustment(
    int number,
    String subject,
    @Nullable Verdict verdict,
    @Nullable Double points,
    String who,
    String why,
    String original) {}
