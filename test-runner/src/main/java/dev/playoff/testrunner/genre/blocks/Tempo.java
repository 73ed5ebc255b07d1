package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Key;
import java.util.List;
import java.util.stream.Stream;

/** How briskly keys are tapped. Some games act on the event, and others poll the keys. */
enum Tempo {
  INSTANT(0, 0, 2),
  QUICK(1, 2, 2),
  STEADY(3, 4, 6),
  SLOW(6, 6, 8);

  private final int held;
  private final int rest;
  private final int shown;

  Tempo(int held, int rest, int shown) {
    this.held = held;
    this.rest = rest;
    this.shown = shown;
  }

  Action tap(Key key) {
    return Action.of(new Input.Keyboard(key, true), "press " + key.label())
        .then(Action.waiting(held))
        .then(Action.of(new Input.Keyboard(key, false), ""))
        .then(Action.waiting(rest));
  }

  /** This one and the slower ones. */
  List<Tempo> orSlower() {
    return Stream.of(values()).filter(other -> other.compareTo(this) >= 0).toList();
  }

  /** Does something a number of times, and looks once the game has had time to draw it. */
  Frame repeat(Play play, Action action, int times) {
    play.lookEvery(0);
    for (int time = 0; time < times; time++) {
      play.perform(action);
    }
    return play.lookAfter(shown);
  }
}
