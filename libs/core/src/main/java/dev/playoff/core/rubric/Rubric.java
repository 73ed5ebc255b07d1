package dev.playoff.core.rubric;

import java.util.List;

/** The 1000 points of a round. */
public record Rubric(List<Area> areas) {
  public List<Item> items() {
    return areas.stream().flatMap(area -> area.items().stream()).toList();
  }
}
