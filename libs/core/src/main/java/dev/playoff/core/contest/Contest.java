package dev.playoff.core.contest;

import dev.playoff.core.verdict.Genre;
import java.util.List;

/** A game to build, round after round. */
public record Contest(String id, Genre genre, List<Round> rounds) {
  public Round round(String name) {
    return rounds.stream().filter(round -> round.id().equals(name)).findFirst().orElseThrow();
  }
}
