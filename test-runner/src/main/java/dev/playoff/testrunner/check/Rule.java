package dev.playoff.testrunner.check;

import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.function.Function;

/**
 * How one check is decided.
 *
 * @param needs if one of these checks fails, this one is not tried
 * @param excuses if one of these fails, it is charged with this one's not passing
 * @param judge reads the recordings of the scenarios that it asks for
 */
public record Rule(
    String id, List<String> needs, List<String> excuses, Function<Game, Finding> judge) {
  public static Rule of(String id, Function<Game, Finding> judge) {
    return new Rule(id, List.of(), List.of(), judge);
  }

  public Rule needing(String... ids) {
    return new Rule(id, List.of(ids), excuses, judge);
  }

  public Rule excusedBy(String... ids) {
    return new Rule(id, needs, List.of(ids), judge);
  }
}
