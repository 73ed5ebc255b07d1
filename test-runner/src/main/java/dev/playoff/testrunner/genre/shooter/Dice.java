package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How a game's rolls fall. With loaded dice, the first rolls at each place in its code are at one
 * extreme, so the two loads take both ways at whatever is left to a single roll.
 */
enum Dice {
  FAIR,
  LOW,
  HIGH;

  private static final Pattern OWN_GENERATOR =
      Pattern.compile(
          "(?i)seed|Math\\.imul|>>>|[%&] ?\\(?(\\d{5}|0x\\p{XDigit}{4}|2 ?\\*\\*)|Math\\.sin\\([^;]{1,80}\\* ?\\d{4}"
              + "|getRandomValues|randomUUID|(now|getTime|seconds)\\(\\)\\)? ?% ?\\d\\d?\\b");

  /** Whether the source has no trace of a generator of its own, which a load would not reach. */
  static boolean canBeLoaded(Game game) {
    return !game.codeMentions(OWN_GENERATOR);
  }

  /** The page script knows the load by the seed's sign and parity. */
  int seed(int game) {
    return switch (this) {
      case FAIR -> game;
      case LOW -> 1 - 2 * game;
      case HIGH -> -2 * game;
    };
  }

  /** Loaded dice make rolls agree that have nothing to do with each other. */
  static List<Cast> fair(List<Cast> flights) {
    return flights.stream().filter(flight -> of(flight) == FAIR).toList();
  }

  static Dice of(Cast flight) {
    int seed = flight.sky().recording().seed();
    return seed >= 0 ? FAIR : seed % 2 == 0 ? HIGH : LOW;
  }
}
