package dev.playoff.core.rubric;

import java.util.List;

/** A named part of a rubric. */
public record Area(String id, int points, List<Item> items) {}
