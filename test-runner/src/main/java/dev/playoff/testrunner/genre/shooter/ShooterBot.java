package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Bot;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dodges, aims and collects to score, and flies into the enemies to lose. */
public final class ShooterBot implements Bot {
  private static final int KILLS_WANTED = 3;
  private static final int PLAIN_PLAY = 25 * Ticks.SECOND;
  private static final int SURVIVORS_WANTED = 8;

  /** For so long it rams only enemies, since their touch is what the rules speak of. */
  private static final int CHOOSY = 12 * Ticks.SECOND;

  private final Craft craft;
  private @Nullable Sky sky;
  private int carelessFrom = Integer.MAX_VALUE;

  public ShooterBot(Game game) {
    craft = Craft.of(game);
  }

  static Sky skyOfMatch(Game game) {
    Match match = Match.of(game);
    return ((ShooterBot) match.bot()).sky(match.recording());
  }

  /** What it has seen of a recording. */
  private Sky sky(Recording recording) {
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

  /** To and fro, firing, so that shots reach all that is above the ship. */
  @Override
  public Optional<Recording> playPlainly(Game game) {
    Flight flight = Flight.start(game, 1, new Snapper());
    Sky seen = flight.sky();
    boolean alive = true;
    while (alive && flight.play().tick() < craft.began() + PLAIN_PLAY) {
      double x = craft.area().across(0.5 + 0.45 * Math.sin(seen.ticks() / (1.5 * Ticks.SECOND)));
      alive =
          flight.make(craft.helm().steer(seen.ship(), x, Pilot.MOVE).with(craft.fire(Pilot.MOVE)));
    }
    return Optional.of(seen.recording());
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
    return Optional.ofNullable(sky).flatMap(Impunity::in);
  }
}
