package dev.playoff.core.rubric;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Points, and what settles them: checks, then a photo criterion, then a review. Each takes what the
 * one before left open.
 *
 * @param id unique within its rubric
 * @param checks they share the points equally
 * @param photo what a photo has to show
 * @param scenes the scenes whose photos could show it
 * @param review what a reviewer is asked
 * @param behind set on a feature that only a review settles: the checks on the way to it
 * @param optional those of the checks whose feature the prompt does not require
 * @param partlyAtMost the most points that a check which fails only in part leaves to the item
 * @param costs set on an item that has no points of its own, and takes some from its area
 */
public record Item(
    String id,
    String title,
    int points,
    List<String> checks,
    @Nullable String photo,
    List<String> scenes,
    @Nullable String review,
    List<String> behind,
    List<String> optional,
    @Nullable Integer partlyAtMost,
    @Nullable Cost costs) {

  /** The points that an offence costs, from the mildest case to the worst. */
  public record Cost(int least, int most) {
    public Cost {
      if (least < 0 || most < least) {
        throw new IllegalArgumentException("'least' must lie between 0 and 'most'.");
      }
    }
  }

  /** Whether the running game or the files can settle it, so that a review is only second best. */
  public boolean observable() {
    return !checks.isEmpty() || photo != null;
  }

  /** Whether it is a feature of the running game, so that reading the code earns only a part. */
  public boolean needsPlay() {
    boolean needed = photo != null || !behind.isEmpty();
    for (String check : checks) {
      needed |= !check.startsWith("files.");
    }
    return needed;
  }
}
