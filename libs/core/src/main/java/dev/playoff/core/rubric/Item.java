package dev.playoff.core.rubric;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Points, and what settles them: checks, a photo criterion or a review.
 *
 * @param id unique within its rubric
 * @param photo what a photo has to show
 * @param scenes the scenes whose photos could show it
 * @param review what a reviewer is asked
 */
public record Item(
    String id,
    String title,
    int points,
    List<String> checks,
    @Nullable String photo,
    List<String> scenes,
    @Nullable String review) {}
