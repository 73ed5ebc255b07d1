package dev.playoff.testrunner.genre.shooter;

/**
 * How a game's rolls fall. With loaded dice, the first rolls at each place in its code are at one
 * extreme, so the two loads take both ways at whatever is left to a single roll.
 */
enum Dice {
  FAIR,
  LOW,
  HIGH;

  /** The page script knows the load by the seed's sign and parity. */
  int seed(int game) {
    return switch (this) {
      case FAIR -> game;
      case LOW -> 1 - 2 * game;
      case HIGH -> -2 * game;
    };
  }

  static Dice of(Cast flight) {
    int seed = flight.sky().recording().seed();
    return seed >= 0 ? FAIR : seed % 2 == 0 ? HIGH : LOW;
  }
}
