package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Bot;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Aims at the enemies to score, and flies into them to lose. */
public final class ShooterBot implements Bot {
  private static final int LOOK = 6;
  private static final int MOVE = 12;
  private static final int KILLS_WANTED = 2;
  private static final int SURVIVORS_WANTED = 8;
  private static final int COLLISIONS_TOO_MANY = 25;

  private final Optional<Steering> steering;
  private final Optional<Weapon> weapon;
  private final Box area;
  private final Sky sky;
  private final int began;
  private Optional<Recording> recording = Optional.empty();

  public ShooterBot(Game game) {
    steering = MouseTrial.anySteering(game);
    weapon = Weapon.of(game);
    area = game.area();
    sky = new Sky(area, steering.flatMap(Steering::player), weapon);
    began = game.way().ticks();
  }

  public Sky sky() {
    return sky;
  }

  @Override
  public void playWell(Play play) {
    double speed = weapon.map(Weapon::speed).orElse(8.0);
    Box ship = sky.ship();
    Optional<Double> aim =
        sky.targets().stream()
            .filter(track -> track.last().box().bottom() < ship.y() - 40 && isWorthShooting(track))
            .map(
                track ->
                    track.expectedAt(
                        play.tick()
                            + (int)
                                ((ship.y() - track.last().box().y())
                                    / (speed + Math.max(0, track.speedDown())))))
            .min(
                Comparator.comparingDouble(
                    place ->
                        Math.abs(place.centreX() - ship.centreX()) + (ship.y() - place.y()) / 4.0))
            .map(Box::centreX);
    Action fire =
        weapon.isEmpty()
            ? Action.hold(Key.SPACE, LOOK)
            : weapon.get().trigger().map(trigger -> trigger.hold(LOOK)).orElse(Action.NONE);
    move(play, LOOK, steer(aim.orElse(ship.centreX())).with(fire), MOVE);
  }

  /** What shots keep passing through may be scenery, so the others get their turn. */
  private boolean isWorthShooting(Track track) {
    return sky.hits().getOrDefault(track, List.of()).size() < 15;
  }

  @Override
  public void playBadly(Play play) {
    Box ship = sky.ship();
    double reach = steering.map(Steering::speed).orElse(0.0);
    Optional<Double> aim =
        Stream.concat(sky.targets().stream(), sky.missiles().stream())
            .filter(
                track ->
                    track.speedDown() > 0.3
                        && track.last().box().y() < ship.bottom()
                        && !sky.touches().containsKey(track))
            .map(
                track ->
                    Map.entry(
                        track,
                        Math.max(0, (ship.y() - track.last().box().bottom()) / track.speedDown())))
            .filter(
                arrival ->
                    arrival.getValue() < 2 * Ticks.SECOND
                        && arrival.getKey().last().box().gapAcross(ship)
                            < reach * (arrival.getValue() + MOVE))
            .min(
                Comparator.comparingDouble(
                    arrival ->
                        arrival.getValue() + (sky.hits().containsKey(arrival.getKey()) ? 60 : 0)))
            .map(arrival -> intercept(arrival.getKey(), arrival.getValue(), play.tick()));
    if (aim.isPresent()) {
      move(play, MOVE, steer(aim.get()), MOVE);
    } else if (Signs.prompts(List.of(play.frame())).isEmpty() || play.tick() % 120 >= 3 * MOVE) {
      move(play, MOVE, Action.NONE, 3 * MOVE);
    } else {
      move(play, MOVE, Action.press(Key.SPACE).then(Action.press(Key.ENTER)), 3 * MOVE);
    }
  }

  /** A ship that fires by itself waits beside an enemy, so as not to shoot it first. */
  private double intercept(Track track, double ticksLeft, int now) {
    Box place = track.expectedAt(now + (int) ticksLeft);
    boolean automatic = weapon.filter(known -> known.trigger().isEmpty()).isPresent();
    return automatic && ticksLeft > MOVE
        ? place.centreX()
            + Math.copySign(
                place.width() / 2.0 + sky.ship().width() * 0.3,
                sky.ship().centreX() - place.centreX())
        : place.centreX();
  }

  private Action steer(double x) {
    double distance = x - sky.ship().centreX();
    if (steering.isEmpty() || Math.abs(distance) < 6) {
      return Action.NONE;
    }
    if (steering.get().controls() instanceof Controls.Keys keys) {
      int ticks = (int) Math.round(Math.abs(distance) / Math.max(1, steering.get().speed()));
      return Action.hold(keys.towards(distance), Math.max(2, ticks > MOVE - 3 ? MOVE : ticks));
    }
    Action glide =
        Action.moveMouse((int) Math.max(area.x(), Math.min(area.right(), x)), sky.ship().down(0.5));
    return steering.get().controls() instanceof Controls.Mouse mouse && mouse.dragging()
        ? Action.moveMouse(sky.ship().across(0.5), sky.ship().down(0.5))
            .then(Action.of(new Input.MouseButton(true), "hold the mouse button"))
            .then(glide)
            .then(Action.waiting(MOVE))
            .then(Action.of(new Input.MouseButton(false), ""))
        : glide;
  }

  private void move(Play play, int look, Action action, int ticks) {
    recording = Optional.of(play.recording());
    sky.watch(play.lookEvery(look).perform(action.with(Action.waiting(ticks))).recording(), began);
  }

  @Override
  public boolean hasSeenEnough() {
    return sky.kills().size() >= KILLS_WANTED || sky.hits().size() >= 2 * SURVIVORS_WANTED;
  }

  /** Whether so many were hit, and none died, that shots must be harmless. */
  boolean shotsAreHarmless() {
    return sky.kills().isEmpty() && sky.hits().size() >= SURVIVORS_WANTED / 2;
  }

  @Override
  public Optional<Moment> earnedPoints() {
    List<Track> kills = sky.kills();
    return kills.size() < KILLS_WANTED
        ? Optional.empty()
        : recording.map(run -> run.moment(kills.get(0).last().tick()));
  }

  @Override
  public Optional<String> earnedDefeat() {
    // What vanishes at a touch may be a coin; what flies on through the player is not.
    long collisions =
        sky.touches().keySet().stream()
            .filter(track -> track.body().box().longSide() >= 22)
            .count();
    return collisions >= COLLISIONS_TOO_MANY
        ? Optional.of(collisions + " collisions")
        : Optional.empty();
  }
}
