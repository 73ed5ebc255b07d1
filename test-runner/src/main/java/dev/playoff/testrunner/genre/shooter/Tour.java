package dev.playoff.testrunner.genre.shooter;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All the flights in one game. A check that they leave open may have more flown, while time lasts.
 */
final class Tour {
  /** The ticks of play for a rich game. */
  private static final int LONG = 560 * Ticks.SECOND;

  /** A heavy game must leave enough of the stage's budget for the checks that follow. */
  private static final Duration MOST_CPU = Duration.ofSeconds(30);

  private static final int SHORT = 45 * Ticks.SECOND;

  private static final int LEG = 2 * Ticks.SECOND;

  private final Game game;
  private final Snapper snapper = new Snapper();
  private final List<Cast> casts = new ArrayList<>();
  private int ticksLeft;
  private @Nullable Flight latest;

  private Tour(Game game) {
    this.game = game;
    Sky sky = ShooterBot.skyOfMatch(game);
    casts.add(new Cast(sky));
    ticksLeft =
        sky.craft().player().isEmpty()
            ? 0
            : Patience.isRich(game) && sky.craft().weapon().isPresent() ? LONG : SHORT;
  }

  static Tour of(Game game) {
    return game.once(Tour.class, () -> new Tour(game));
  }

  /** The match first, and then each flight. */
  List<Cast> casts() {
    return List.copyOf(casts);
  }

  /** Flies a new game, with new dice, until it has shown enough or lasted so long. */
  Optional<Cast> fly(Dice dice, Pilot.Temper temper, int longest, Predicate<Cast> enough) {
    if (ticksLeft <= 0 || longest <= 0) {
      return Optional.empty();
    }
    Flight flight = Flight.start(game, dice.seed(casts.size()), snapper);
    casts.add(new Cast(flight.sky()));
    return Optional.of(go(flight, temper, longest, enough));
  }

  private Cast go(Flight flight, Pilot.Temper temper, int longest, Predicate<Cast> enough) {
    boolean alive = true;
    Cast cast = casts.get(casts.size() - 1);
    while (alive && ticksLeft > 0 && flight.sky().ticks() < longest && !enough.test(cast)) {
      int before = flight.spent();
      alive = flight.fly(LEG, temper);
      ticksLeft -= flight.spent() - before;
      if (flight.sky().ticks() / LEG % 5 == 0 && game.stage().spent().compareTo(MOST_CPU) > 0) {
        ticksLeft = 0;
      }
      cast = new Cast(flight.sky());
      casts.set(casts.size() - 1, cast);
    }
    latest = alive ? flight : null;
    return cast;
  }

  /**
   * Judges by the flights so far, and flies on while that leaves the check open.
   *
   * @param patience the seconds of play in all, after which more is unlikely to tell
   */
  Finding settle(int patience, Function<List<Cast>, Finding> judge) {
    flyUntil(patience, flights -> judge.apply(flights).verdict() != Verdict.BLOCKED);
    return judge.apply(casts);
  }

  void flyUntil(int patience, Predicate<List<Cast>> found) {
    int longest = (Patience.isRich(game) ? 70 : patience) * Ticks.SECOND;
    Predicate<Cast> enough = any -> flown() >= patience * Ticks.SECOND || found.test(casts);
    while (ticksLeft > 0 && !enough.test(casts.get(0))) {
      Flight flight = latest;
      if (flight != null
          && game.stage().isShowing(flight.play())
          && flight.sky().ticks() < longest) {
        go(flight, Pilot.Temper.GREEDY, longest, enough);
      } else {
        fly(Dice.FAIR, Pilot.Temper.GREEDY, longest, enough);
      }
    }
  }

  /**
   * Leaves time for so many seconds of flight in all, for a check that decides if it is playable.
   */
  void allow(int seconds) {
    if (ticksLeft > 0) {
      ticksLeft = Math.max(ticksLeft, seconds * Ticks.SECOND - flown());
    }
  }

  private int flown() {
    return casts.stream().skip(1).mapToInt(cast -> cast.sky().ticks()).sum();
  }

  /** Photographs the present moment of the latest flight, if it is still on screen. */
  void photograph() {
    if (latest != null && game.stage().isShowing(latest.play())) {
      latest.play().photo();
    }
  }
}
