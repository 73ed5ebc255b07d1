package dev.playoff.testrunner.browser;

import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Keypad;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Part;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A game in progress: give it input, let time pass, and look. All of it is recorded. */
public final class Play {
  private static final Map<String, ?> PHOTO =
      Map.of("format", "jpeg", "quality", 70, "optimizeForSpeed", true);

  private static final double FILM_SIDE = 320;

  private final Stage stage;
  private final Recording recording;
  private final Finger finger;
  private int tick;
  private int every;
  private boolean broken;

  Play(Stage stage, Recording recording, Keypad keypad) {
    finger = new Finger(keypad);
    this.stage = stage;
    this.recording = recording;
  }

  public Recording recording() {
    return recording;
  }

  /** Time goes on passing after a hang or a crash, though nothing more is recorded. */
  public int tick() {
    return tick;
  }

  /** Whether the page has hung or crashed. */
  public boolean broken() {
    return broken;
  }

  /** The last frame that was looked at. */
  public Frame frame() {
    return recording.at(tick);
  }

  public Moment now() {
    return recording.moment(tick);
  }

  /** From now on, looks at each tick whose number is a multiple of this; at none for 0. */
  public Play lookEvery(int ticks) {
    every = ticks;
    return this;
  }

  /** Lets some ticks pass, and looks only at the last. It looks no more until it is told to. */
  public Frame lookAfter(int ticks) {
    return lookEvery(tick + ticks).run(ticks).lookEvery(0).frame();
  }

  public Play perform(Action action) {
    int began = tick;
    for (Step step : action.steps()) {
      runTo(began + step.tick());
      (recording.device() == Device.PHONE ? finger.instead(step) : List.of(step))
          .forEach(this::give);
    }
    return runTo(began + action.ticks());
  }

  private void give(Step step) {
    if (!broken) {
      recording.add(new Step(tick, step.input(), step.words()));
    }
    attempt(tab -> tab.send(step.input()));
  }

  public Play run(int ticks) {
    return runTo(tick + ticks);
  }

  public Play runTo(int target) {
    if (target > tick) {
      tick = target;
      attempt(tab -> tab.runTo(target, every, stage::audit));
    }
    return this;
  }

  /** Takes a photo now. Any moment can be photographed later, but that costs a replay. */
  public Moment photo() {
    if (recording.photo(tick).isEmpty()) {
      attempt(tab -> recording.addPhoto(tick, tab.capture(PHOTO)));
    }
    return now();
  }

  /** How the page is laid out now. */
  public List<Part> survey() {
    List<Part> parts = new ArrayList<>();
    attempt(tab -> parts.addAll(tab.survey()));
    return parts;
  }

  /** Adds a small picture of a part of the page to the recording's film. */
  public void film(Box part) {
    double scale = FILM_SIDE / part.longSide();
    Map<String, ?> clip =
        Map.of(
            "x",
            part.x(),
            "y",
            part.y(),
            "width",
            part.width(),
            "height",
            part.height(),
            "scale",
            scale);
    attempt(
        tab ->
            recording.addStill(
                tick, tab.capture(Map.of("format", "webp", "quality", 50, "clip", clip))));
  }

  void attempt(Consumer<Tab> work) {
    if (!broken) {
      Optional<Notice> breakdown = stage.attempt(this, tick, work);
      breakdown.ifPresent(recording::add);
      broken = breakdown.isPresent();
    }
  }
}
