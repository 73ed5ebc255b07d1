package dev.playoff.core.result;

import dev.playoff.core.rubric.Review;
import java.util.List;

/** What the judge settled. With no judge both lists are empty, and the points stay open. */
public record JudgingResult(List<PhotoVerdict> verdicts, List<Review> reviews) implements Result {}
