package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Bot;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dodges, aims and collects to score, and flies into the enemies to lose. */
public final class ShooterBot implements Bot {
  private static final int KILLS_WANTED = 3;
  private static final int SURVIVORS_WANTED = 8;
  private static final int COLLISIONS_TOO_MANY = 25;
  private static final int LONGEST_PEACE = 150 * Ticks.SECOND;

  /** For so long it rams only enemies, since their touch is what the rules speak of. */
  private static final int CHOOSY = 12 * Ticks.SECOND;

  private final Craft craft;
  private @Nullable Sky sky;
  private int carelessFrom = Integer.MAX_VALUE;

  public ShooterBot(Game game) {
    craft = Craft.of(game);
  }

  /** What it has seen of a recording. */
  Sky sky(Recording recording) {
    if (sky == null || sky.recording() != recording) {
      sky = new Sky(craft, recording);
    }
    sky.watch();
    return sky;
  }

  /** It knows nothing of what came before it took over, such as an earlier ending. */
  private Sky sky(Play play) {
    if (sky == null) {
      sky = new Sky(craft.from(play.tick()), play.recording());
    }
    return sky(play.recording());
  }

  @Override
  public Climb climb(Game game, StageNumber number) {
    return ShooterClimb.play(game, number);
  }

  @Override
  public void playWell(Play play) {
    Sky now = sky(play);
    Flight.step(play, now, Pilot.move(now, Pilot.Temper.PLAIN, List.of()));
  }

  @Override
  public void playBadly(Play play) {
    Sky now = sky(play);
    carelessFrom = Math.min(carelessFrom, play.tick());

    // After its first touches it keeps clear for a while, to show what one touch does.
    Optional<Crash> fresh =
        Crash.touches(now).stream()
            .limit(2)
            .filter(touch -> touch.culprit().isSizeable())
            .filter(touch -> play.tick() <= touch.tick() + Crash.LONGEST_DEATH)
            .findFirst();
    if (fresh.isPresent()) {
      Flight.step(play, now, Rammer.followThrough(now, fresh.get()));
      return;
    }
    boolean descending =
        flyers().anyMatch(flyer -> flyer.track().descent() > flyer.box().height() * 2);
    Optional<Action> ram = Rammer.move(now, play.tick() > carelessFrom + (descending ? CHOOSY : 0));
    if (ram.isPresent()) {
      Flight.step(play, now, ram.get());
    } else {
      play.lookEvery(Pilot.MOVE).perform(Flight.answer(play).with(Action.waiting(2 * Pilot.MOVE)));
      now.watch();
    }
  }

  private Stream<Flyer> flyers() {
    return sky == null ? Stream.of() : sky.flyers().stream().filter(Cast::couldBeEnemy);
  }

  @Override
  public boolean hasSeenEnough() {
    return earnedPoints().isPresent()
        || flyers().filter(flyer -> flyer.shotsMet() >= 4).count() >= SURVIVORS_WANTED;
  }

  @Override
  public Optional<Moment> earnedPoints() {
    List<Flyer> kills = flyers().filter(Flyer::wasKilled).toList();
    return sky == null || kills.size() < KILLS_WANTED
        ? Optional.empty()
        : Optional.of(sky.moment(kills.get(0).lastSeen()));
  }

  @Override
  public Optional<String> earnedDefeat() {
    // What passes through the ship counts only if it can be shot: the rest may be clouds.
    long collisions =
        flyers()
            .filter(flyer -> flyer.touch().isPresent())
            .filter(flyer -> flyer.breed().filter(Breed::isMortal).isPresent())
            .count();
    return collisions >= COLLISIONS_TOO_MANY
        ? Optional.of(collisions + " collisions")
        : Optional.ofNullable(sky).flatMap(seen -> shotInVain(seen).or(() -> leftAlone(seen)));
  }

  /** Shots may only wear a bar down, so they count only while a number of lives stands still. */
  private static Optional<String> shotInVain(Sky sky) {
    List<Integer> hits =
        sky.flyers().stream()
            .filter(flyer -> flyer.isEnemyShot() && flyer.passedThrough())
            .map(Flyer::lastSeen)
            .sorted()
            .toList();
    if (hits.size() < COLLISIONS_TOO_MANY) {
      return Optional.empty();
    }
    OptionalDouble lives = Counter.lives(sky.recording().at(sky.tick()));
    return lives.isPresent()
            && lives.equals(
                Counter.lives(sky.recording().at(hits.get(hits.size() - COLLISIONS_TOO_MANY))))
        ? Optional.of(COLLISIONS_TOO_MANY + " shots through the ship")
        : Optional.empty();
  }

  /** Whether nothing has reached the ship in all this time, and nothing is on its way either. */
  private static Optional<String> leftAlone(Sky sky) {
    if (sky.ticks() < LONGEST_PEACE
        || sky.ticks() > LONGEST_PEACE + Ticks.SECOND
        || sky.isBlurred()
        || sky.shipPlaces().isEmpty()) {
      return Optional.empty();
    }
    int half = sky.tick() - sky.ticks() / 2;
    Map<Boolean, IntSummaryStatistics> depths =
        sky.flyers().stream()
            .filter(flyer -> !flyer.isScenery() && flyer.track().hasMoved())
            .flatMap(flyer -> flyer.track().sightings().stream())
            .collect(
                Collectors.partitioningBy(
                    seen -> seen.tick() > half,
                    Collectors.summarizingInt(seen -> seen.box().bottom())));
    int early = depths.getOrDefault(false, new IntSummaryStatistics()).getMax();
    int late = depths.getOrDefault(true, new IntSummaryStatistics()).getMax();
    return late > 0 && late <= early + 4 && early < sky.ship().y() - 100
        ? Optional.of(Ticks.inWords(LONGEST_PEACE) + " in which nothing comes near the ship")
        : Optional.empty();
  }
}
