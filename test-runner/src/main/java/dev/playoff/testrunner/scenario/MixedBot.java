package dev.playoff.testrunner.scenario;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a game whose rules it does not know, with a fixed jumble of the usual inputs. */
public final class MixedBot implements Bot {
  private static final int MOVE = 24;
  private static final int PATIENCE = 20 * Ticks.SECOND;

  private final Random dice = new Random(7);
  private final Box area;
  private final Set<String> furniture;
  private final Set<Key> pauseKeys = new HashSet<>();
  private final boolean drops;
  private final boolean keyed;
  private int moves;
  private int idled;

  public MixedBot(Game game) {
    this(game, KeyTrial.of(game).main().works());
  }

  /**
   * @param keyed whether keys steer; if not, it clicks more
   */
  public MixedBot(Game game, boolean keyed) {
    area = game.area();
    furniture = game.ending().furniture();
    drops = game.genre() == Genre.BLOCKS;
    this.keyed = keyed;
  }

  @Override
  public void playWell(Play play) {
    play.lookEvery(MOVE);
    if (++moves % (keyed ? 8 : 2) == 0) {
      click(play);
    } else {
      Key side = dice.nextBoolean() ? Key.LEFT : Key.RIGHT;
      Key other =
          List.of(Key.SPACE, Key.SPACE, Key.SPACE, Key.UP, Key.UP, Key.DOWN).get(dice.nextInt(6));
      strike(
          play,
          other,
          other.equals(Key.SPACE)
              ? Action.hold(side, MOVE / 2 * (1 + dice.nextInt(2)))
              : Action.NONE);
    }
  }

  @Override
  public void playBadly(Play play) {
    List<Frame> lately = play.recording().framesFrom(play.tick() - 3 * MOVE);
    play.lookEvery(MOVE);
    if (drops) {
      strike(play, Key.SPACE, Action.hold(Key.DOWN, MOVE));
    } else if (Motion.in(lately) != Motion.CLEAR
        || !newPrompts(play).isEmpty()
        || idled > PATIENCE) {
      // The game waits for a serve or a choice, or idling is safe in it.
      idled = 0;
      playWell(play);
    } else {
      idled += 3 * MOVE;
      finish(play.run(2 * MOVE + 1));
    }
  }

  private void strike(Play play, Key key, Action meanwhile) {
    finish(
        play.perform(
            pauseKeys.contains(key) ? meanwhile : meanwhile.with(Action.hold(key, MOVE / 2))));
    boolean paused =
        Line.in(play.frame()).stream()
            .anyMatch(
                line ->
                    line.says(Words.PAUSE)
                        && !line.control()
                        && !furniture.contains(line.wording()));
    if (paused && pauseKeys.add(key)) {
      finish(play.perform(Action.press(key)));
    }
  }

  private void click(Play play) {
    List<Line> buttons =
        Stream.concat(
                newPrompts(play).stream(),
                Line.in(play.frame()).stream()
                    .filter(line -> !keyed && (line.control() || line.says(Words.START)))
                    .filter(
                        line ->
                            Stream.of(Words.SIDE_DOOR, Words.PAUSE, Words.RESTART, Words.HOME)
                                .noneMatch(line::says)))
            .toList();
    Box spot =
        new Box(
            area.across(0.1 + 0.8 * dice.nextDouble()),
            area.down(0.15 + 0.7 * dice.nextDouble()),
            1,
            1);
    finish(
        play.perform(
            buttons.isEmpty() || dice.nextInt(3) == 0
                ? Action.click(spot, "at " + spot.x() + ", " + spot.y())
                : Offers.click(buttons.get(dice.nextInt(buttons.size())))));
  }

  private List<Line> newPrompts(Play play) {
    return Signs.prompts(List.of(play.frame())).stream()
        .filter(line -> !furniture.contains(line.wording()))
        .toList();
  }

  private static void finish(Play play) {
    play.run(Math.floorMod(-play.tick(), MOVE));
  }

  @Override
  public boolean hasSeenEnough() {
    return true;
  }

  @Override
  public Optional<Moment> earnedPoints() {
    return Optional.empty();
  }

  @Override
  public Optional<String> earnedDefeat() {
    return Optional.empty();
  }
}
