package dev.playoff.core.blind;

import dev.playoff.core.rubric.Review;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** An item on which reviewers are a quarter of its points or more apart. */
public record Disagreement(String item, Review lowest, Review highest) {
  private static final double WIDE = 0.25 - 1e-9;

  /** The disagreements among the reviews of one entry, whether by models or by people. */
  public static List<Disagreement> among(List<Review> reviews) {
    Comparator<Review> byShare = Comparator.comparingDouble(Review::share);
    return reviews.stream()
        .collect(Collectors.groupingBy(Review::item, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            same ->
                new Disagreement(
                    same.get(0).item(),
                    Collections.min(same, byShare),
                    Collections.max(same, byShare)))
        .filter(found -> found.highest().share() - found.lowest().share() >= WIDE)
        .toList();
  }
}
