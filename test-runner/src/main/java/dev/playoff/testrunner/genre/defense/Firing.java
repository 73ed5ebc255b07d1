package dev.playoff.testrunner.genre.defense;

import com.google.common.primitives.Ints;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Pointing at the foremost enemy, by mouse or by keys, and pulling a trigger.
 *
 * @param shots empty if none were seen; a click may still strike where it points
 */
record Firing(Box area, Action trigger, Optional<Shots> shots, Optional<Proof> proof)
    implements Tactic {
  private static final int LOOK = 4;
  private static final int TRIAL = 4 * Ticks.SECOND;
  private static final Action CLICK = pressing(8, "click");

  /** A bow is drawn before it shoots. */
  private static final Action DRAW = pressing(44, "hold the mouse button for " + Ticks.inWords(44));

  private static Action pressing(int ticks, String words) {
    return Action.of(new Input.MouseButton(true), words)
        .then(Action.waiting(ticks))
        .then(Action.of(new Input.MouseButton(false), ""))
        .then(Action.waiting(LOOK));
  }

  private static Action pressing(Key key) {
    return Action.hold(key, 8).then(Action.waiting(LOOK));
  }

  /** Tries the usual triggers, once the twin's first enemy is in the open. */
  static Firing find(Game game, Scouting twin) {
    Optional<Track> enemy = twin.marchers().stream().findFirst();
    int from =
        Math.max(
            twin.ready() + 2 * Runs.LOOK,
            enemy.map(track -> track.first().tick() + Ticks.SECOND).orElse(0));
    Box aim =
        enemy
            .map(track -> track.sightings().get(track.sightings().size() / 3).box())
            .orElse(twin.area());
    Set<Mark.Look> familiar =
        twin.frames().stream()
            .flatMap(frame -> frame.marks().stream())
            .map(Mark::look)
            .collect(Collectors.toSet());
    Predicate<Mark> hostile = twin.enemies();
    List<Action> triggers =
        Stream.concat(
                NamedKeys.in(game.help(), Words.FIRE).stream().limit(2).map(Firing::pressing),
                Stream.of(CLICK, pressing(Key.SPACE), DRAW))
            .distinct()
            .toList();
    for (Action trigger : triggers) {
      Play play =
          game.stage()
              .rewind(twin.recording().moment(from))
              .perform(Action.moveMouse(aim.across(0.5), aim.down(0.5)));
      Field field =
          new Field(
              twin.area(),
              play.lookAfter(2 * Runs.LOOK),
              mark -> !familiar.contains(mark.look()) && !hostile.test(mark));
      Moment before = play.now();
      while (play.tick() < before.tick() + TRIAL) {
        play.lookEvery(LOOK).perform(trigger);
      }
      Optional<Shots> shots = Shots.among(field.follow(play).all(), aim);
      if (shots.isPresent()) {
        Track shot =
            field.all().stream()
                .filter(shots.get()::include)
                .max(Comparator.comparingInt(Track::ticks))
                .orElseThrow();
        Moment flying =
            play.recording().moment(shot.sightings().get(shot.sightings().size() / 2).tick());
        return new Firing(
            twin.area(),
            trigger,
            shots,
            Optional.of(new Proof(before, flying, "Shots fly when you " + trigger.words() + ".")));
      }
    }
    return new Firing(twin.area(), CLICK, Optional.empty(), Optional.empty());
  }

  @Override
  public Hand newHand(boolean sparing) {
    return new Gunner();
  }

  private final class Gunner implements Hand {
    private final boolean keyed = trigger.steps().get(0).input() instanceof Input.Keyboard;
    private int steeredAt;

    @Override
    public void move(Play play, Field field, int deadline) {
      Optional<Track> enemy =
          field.present().stream()
              .filter(
                  track ->
                      Field.marches(track) && shots.filter(known -> known.include(track)).isEmpty())
              .max(Comparator.comparingDouble(Field::length));
      if (enemy.isEmpty() || play.tick() + trigger.ticks() > deadline) {
        return;
      }
      int release = play.tick() + (trigger.equals(DRAW) ? trigger.ticks() : LOOK);
      Box aim =
          shots
              .map(known -> known.aimAt(enemy.get(), release))
              .orElse(enemy.get().expectedAt(play.tick()));
      int x = Ints.constrainToRange(aim.across(0.5), area.x() + 2, area.right() - 2);
      int y = Ints.constrainToRange(aim.down(0.5), area.y() + 2, area.bottom() - 2);
      Action move = Action.moveMouse(x, y).then(trigger);
      play.lookEvery(keyed ? LOOK : Runs.LOOK)
          .perform(keyed ? move.with(steering(field, enemy.get(), play.tick())) : move);
    }

    /** Towards the side on which the latest shot misses, which suits sliding and turning alike. */
    private Action steering(Field field, Track enemy, int now) {
      Optional<Track> shot =
          field.present().stream()
              .filter(
                  track ->
                      track.ticks() > 0
                          && track.first().tick() >= steeredAt
                          && shots.orElseThrow().include(track))
              .max(Comparator.comparingInt(track -> track.first().tick()));
      if (shot.isEmpty()) {
        return Action.NONE;
      }
      Box from = shot.get().first().box();
      double across = shot.get().speedAcross();
      double down = shot.get().speedDown();
      double speed = Math.hypot(across, down) + 0.01;
      Box target =
          enemy.expectedAt(
              now + (int) Math.min(Ticks.SECOND, from.distance(enemy.last().box()) / speed));
      double miss =
          (across * (target.centreY() - from.centreY())
                  - down * (target.centreX() - from.centreX()))
              / speed;
      if (Math.abs(miss) < target.shortSide() / 3.0) {
        return Action.NONE;
      }
      Key key =
          Math.abs(down) > Math.abs(across) * 0.4
              ? Controls.ARROWS.towards(-miss * down)
              : miss * across < 0 ? Key.UP : Key.DOWN;
      int ticks = Ints.constrainToRange((int) Math.abs(miss) / 8, 1, 3 * Runs.LOOK);
      steeredAt = now + ticks;
      return Action.hold(key, ticks).with(Action.waiting(Runs.LOOK * (ticks / Runs.LOOK + 1)));
    }
  }
}
