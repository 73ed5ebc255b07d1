package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import java.util.List;
import java.util.Random;

/** A minute of mixed input, with a new game after each ending. */
public record Marathon(Recording recording, int ticks) {
  private static final int LENGTH = 60 * Ticks.SECOND;
  private static final int ROUND = 180;
  private static final List<Key> KEYS =
      List.of(
          Key.SPACE,
          Key.UP,
          Key.SPACE,
          Key.DOWN,
          Key.of('Z'),
          Key.SPACE,
          Key.of('X'),
          Key.SHIFT,
          Key.of('C'));

  public static Marathon of(Game game) {
    return game.once(Marathon.class, () -> play(game));
  }

  private static Marathon play(Game game) {
    Box area = game.area();
    Ending ending = game.ending();
    Action again =
        Match.of(game).rematch().filter(rematch -> !rematch.frames().isEmpty()).stream()
            .flatMap(rematch -> rematch.inputs().stream())
            .reduce(Action::then)
            .orElse(Action.press(Key.ENTER));
    WayIn way = Idling.of(game).way();
    Random dice = new Random(11);
    Play play = game.stage().play(2).perform(way.action()).lookEvery(ROUND / 2);
    for (int round = 0; play.tick() < way.ticks() + LENGTH && !play.broken(); round++) {
      int ticks = 20 + dice.nextInt(60);
      Box spot =
          new Box(
              area.across(0.1 + 0.8 * dice.nextDouble()),
              area.down(0.2 + 0.7 * dice.nextDouble()),
              1,
              1);
      Action input =
          round % 5 == 3
              ? Action.click(spot, "at " + spot.x() + ", " + spot.y())
              : Action.hold(dice.nextBoolean() ? Key.LEFT : Key.RIGHT, ticks)
                  .with(Action.hold(KEYS.get(round % KEYS.size()), ticks));
      play.perform(
          (ending.in(play.frame()).isPresent() ? again : input).with(Action.waiting(ROUND)));
    }
    return new Marathon(play.recording(), play.recording().end() - way.ticks());
  }
}
