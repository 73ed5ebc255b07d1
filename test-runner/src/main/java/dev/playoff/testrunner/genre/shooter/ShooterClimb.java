package dev.playoff.testrunner.genre.shooter;

import com.google.common.primitives.Ints;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Takes up a flight that has beaten a boss, and compares the stage after it with the first. */
final class ShooterClimb {
  private static final int LEG = 2 * Ticks.SECOND;

  /** Longer than any pause between a boss and the next stage. */
  private static final int INTERLUDE = 10 * Ticks.SECOND;

  /** So much of a stage is seen before it is called no harder. */
  private static final int FAIR_SAMPLE = 16 * Ticks.SECOND;

  private static final int LONGEST = 90 * Ticks.SECOND;

  private ShooterClimb() {}

  static Climb play(Game game, StageNumber number) {
    Optional<Moment> start = inLaterStage(game, number);
    if (start.isEmpty()) {
      Optional<Moment> beaten = bossBeaten(game);
      start = inLaterStage(game, number).or(() -> beaten);
    }
    Flight flight =
        start
            .map(moment -> Flight.from(game, moment))
            .orElseGet(() -> Flight.start(game, 1, new Snapper()));
    int limit = flight.play().tick() + (start.isPresent() ? LONGEST : INTERLUDE);
    Cast cast = new Cast(flight.sky());
    boolean alive = true;
    while (alive && flight.play().tick() < limit && !hasSeenEnough(cast, number)) {
      alive = flight.fly(LEG, Pilot.Temper.GREEDY);
      cast = new Cast(flight.sky());
    }
    Optional<Frame> rise = number.rise(cast.sky().frames());
    // A number that rises with the clock has not been earned.
    int firstBoss = cast.giants().stream().mapToInt(Flyer::born).min().orElse(Integer.MAX_VALUE);
    return new Climb(
        flight.play(),
        flight.play().photo(),
        rise.filter(frame -> frame.tick() > firstBoss).isPresent(),
        rise.isEmpty() && bossesOutlived(cast) > 0
            ? Optional.of("a boss is beaten")
            : Optional.empty(),
        contrast(cast, number));
  }

  /** Late in the flight that saw most of a later stage, yet well before any crash. */
  private static Optional<Moment> inLaterStage(Game game, StageNumber number) {
    record Stay(Sky sky, int from) {}
    return Dice.fair(Tour.of(game).casts()).stream()
        .map(Cast::sky)
        .flatMap(sky -> number.rise(sky.frames()).map(rise -> new Stay(sky, rise.tick())).stream())
        .max(Comparator.comparingInt(stay -> stay.sky.tick() - stay.from))
        .map(
            stay -> {
              int last = stay.sky.tick() - (stay.sky.end().isPresent() ? 2 * LEG : 0);
              return stay.sky.moment(
                  Flight.betweenMoves(
                      Ints.constrainToRange(last, stay.from, stay.from + FAIR_SAMPLE)));
            });
  }

  /** One boss may be a lesser one, so it takes two to show that the number does not rise. */
  private static boolean hasSeenEnough(Cast cast, StageNumber number) {
    return number.rise(cast.sky().frames()).isPresent()
        ? contrast(cast, number).isPresent()
        : bossesOutlived(cast) >= 2;
  }

  private static long bossesOutlived(Cast cast) {
    return cast.bosses().stream()
        .filter(boss -> boss.wasKilled() && cast.sky().tick() >= boss.lastSeen() + INTERLUDE)
        .count();
  }

  /** Like with like: the same span from the beginning of each stage, since a stage may build up. */
  private static Optional<Climb.Contrast> contrast(Cast cast, StageNumber number) {
    List<Flyer> enemies =
        cast.enemies().stream().filter(enemy -> enemy.origin() == Flyer.Origin.TOP).toList();
    int rise = number.rise(cast.sky().frames()).map(Frame::tick).orElse(Integer.MAX_VALUE);
    List<Flyer> late = enemies.stream().filter(enemy -> enemy.born() >= rise).toList();
    if (late.isEmpty()) {
      return Optional.empty();
    }
    int until =
        enemies.get(0).born()
            + late.get(late.size() - 1).born()
            - late.get(0).born()
            + Ticks.SECOND;
    Onset early =
        Onset.of(enemies.stream().filter(enemy -> enemy.born() < Math.min(until, rise)).toList());
    return Onset.of(late)
        .against(early, early, cast)
        .filter(
            found ->
                found.harder()
                    || (cast.sky().tick() >= rise + FAIR_SAMPLE && hasSeenAllOfBoth(cast)));
  }

  /** A later stage may be harder only in its boss, its meteors or the enemies' shots. */
  private static boolean hasSeenAllOfBoth(Cast cast) {
    return (cast.giants().isEmpty() || cast.bosses().stream().filter(Flyer::wasKilled).count() >= 2)
        && !Hazards.mayHaveGrown(cast);
  }

  /** A moment at which the bot has just shot a boss down, with no key held. */
  static Optional<Moment> bossBeaten(Game game) {
    Tour tour = Tour.of(game);
    tour.flyUntil(Patience.seconds(game, Words.BOSS, 300), casts -> bossBeaten(casts).isPresent());
    return bossBeaten(tour.casts());
  }

  private static Optional<Moment> bossBeaten(List<Cast> casts) {
    return Dice.fair(casts).stream()
        .flatMap(
            cast ->
                cast.bosses().stream()
                    .filter(Flyer::wasKilled)
                    .map(
                        boss -> cast.sky().moment(Flight.betweenMoves(boss.lastSeen() + Sky.LOOK))))
        .findFirst();
  }
}
