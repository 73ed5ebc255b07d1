package dev.playoff.core.rubric;

import java.util.List;
import java.util.Optional;

/**
 * The 1000 points of a round.
 *
 * @param readNotPlayed the percentage of an item that reading the code can earn in place of play
 * @param practicalFrom the least total that enters the practical ranking
 */
public record Rubric(List<Area> areas, int readNotPlayed, int practicalFrom) {
  public static final int POINTS = 1000;
  public static final int USUAL_READ_NOT_PLAYED = 70;
  public static final int USUAL_PRACTICAL_FROM = 600;

  public List<Item> items() {
    return areas.stream().flatMap(area -> area.items().stream()).toList();
  }

  public Optional<Item> item(String id) {
    return items().stream().filter(item -> item.id().equals(id)).findFirst();
  }
}
