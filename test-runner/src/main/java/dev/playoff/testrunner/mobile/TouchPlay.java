package dev.playoff.testrunner.mobile;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.discovery.Fingers;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Gestures;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Keypad;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.scenario.MixedBot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Matches on the phone. The desktop's bots play them, with a touch for each of their keys. */
final class TouchPlay {
  private TouchPlay() {}

  /** With a jumble of inputs, which is cheap, and enough for most games to score and to end. */
  static Match careless(Game game) {
    record Careless(Match match) {}
    Game phone = game.onPhone();
    return phone
        .once(
            Careless.class,
            () -> {
              Keypad keypad = keypad(game, true);
              MixedBot bot = new MixedBot(phone, keypad.gestures().containsKey(Key.LEFT));
              return new Careless(phone.stage().onPhone(keypad, () -> Match.brief(phone, bot)));
            })
        .match();
  }

  /** With the genre's bot, which first has to learn the game anew at the phone's size. */
  static Optional<Match> skilled(Game game) {
    if (game.genre() == Genre.ANY) {
      return Optional.empty();
    }
    Keypad keypad = keypad(game, game.genre() == Genre.BLOCKS);
    return Optional.of(game.stage().onPhone(keypad, () -> Match.of(game.onPhone())));
  }

  /**
   * @param dragsAsKeys false for a bot that can drag by itself, as it does with a mouse
   */
  private static Keypad keypad(Game game, boolean dragsAsKeys) {
    Map<Key, Action> keys = new HashMap<>();
    if (game.genre() == Genre.DEFENSE) {
      return Keypad.NONE;
    }
    Box area = TouchTrial.within(game.onPhone());
    Buttons buttons = new Buttons(Idling.of(game.onPhone()).frames());
    TouchTrial.Attempt best = TouchTrial.of(game).best();
    Fingers fingers = best.fingers();
    int x = area.across(0.5);
    int y = area.down(0.3);
    if (game.genre() == Genre.BLOCKS) {
      // A drag moves a piece by a column for each cell that the finger crosses.
      int cell = area.width() / 8;
      fingers = fingers instanceof Fingers.Pads ? fingers : new Fingers.Swipe(x, y, cell, false);
      keys.put(Key.UP, press(buttons.saying(Words.ROTATE)).orElse(Gestures.tap(area, "the well")));
      keys.put(
          Key.DOWN, press(buttons.saying(Words.DOWN)).orElse(Gestures.swipe(x, y, x, y + cell)));
      keys.put(
          Key.SPACE,
          press(buttons.saying(Words.DROP, Words.DOWN))
              .or(() -> press(buttons.saying(Words.DROP)))
              .orElse(Gestures.swipe(x, y, x, area.down(0.8))));
    } else {
      press(buttons.saying(Words.FIRE)).ifPresent(fire -> keys.put(Key.SPACE, fire));
    }
    if (!best.steering().doesNothing() && (dragsAsKeys || !(fingers instanceof Fingers.Drag))) {
      keys.put(Key.LEFT, fingers.push(-1));
      keys.put(Key.RIGHT, fingers.push(1));
    }
    return new Keypad(keys);
  }

  private static Optional<Action> press(Stream<Line> buttons) {
    return buttons.findFirst().map(line -> Gestures.tap(line.box(), "“" + line.text() + "”"));
  }
}
