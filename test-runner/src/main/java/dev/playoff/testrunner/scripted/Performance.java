package dev.playoff.testrunner.scripted;

import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.script.ScriptedStep;
import dev.playoff.core.script.Target;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Search;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Ticks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One scripted check, played on a fresh page. */
final class Performance {
  /** How long a text that is to be clicked may take to appear. */
  static final int PATIENCE = 5 * Ticks.SECOND;

  private static final int DRAG_MOVES = 6;

  /** A photo that a step asked for. */
  record Shot(Moment moment, String scene) {}

  private final Play play;
  private final List<Shot> shots = new ArrayList<>();
  private final List<Page> outcome = new ArrayList<>();
  private Optional<Moment> beforeLastInput = Optional.empty();
  private Optional<String> missing = Optional.empty();
  private Page page;

  Performance(Stage stage, ScriptedCheck check) {
    play = stage.play(check.onPhone() ? Device.PHONE : Device.DESKTOP, 1);
    page = Page.after(play, Search.FIRST_SIGHT.ticks());
    for (ScriptedStep step : check.steps()) {
      for (int time = 0; time < step.repeats() && missing.isEmpty() && !play.broken(); time++) {
        take(step, time == 0);
      }
    }
    if (missing.isEmpty()) {
      // Text may blink or fade, so the page is watched: longer for what must stay away.
      int watch = check.hides().isEmpty() ? Ticks.SECOND : 5 * Ticks.SECOND / 2;
      outcome.add(Page.after(play, 1));
      for (int look = 0; look < watch / Runs.LOOK; look++) {
        outcome.add(Page.after(play, Runs.LOOK));
      }
      page = outcome.get(outcome.size() - 1);
      play.run(check.photo() == null ? 0 : Ticks.SECOND / 2);
    }
  }

  private void take(ScriptedStep step, boolean first) {
    if (step.pause() != null) {
      play.run(ticks(step.pause()));
    } else if (step.shot() != null) {
      shots.add(new Shot(play.run(Runs.LOOK).photo(), step.shot()));
    } else {
      input(step)
          .ifPresent(
              action -> {
                beforeLastInput = first ? Optional.of(play.now()) : beforeLastInput;
                play.perform(action);
              });
    }
  }

  private Optional<Action> input(ScriptedStep step) {
    if (step.press() != null) {
      return Optional.of(
          step.hold() == null
              ? Action.press(Typing.key(step.press()))
              : Action.hold(Typing.key(step.press()), ticks(step.hold())));
    }
    if (step.type() != null) {
      boolean phone = play.recording().device() == Device.PHONE;
      return Optional.of(phone ? Action.type(step.type()) : Typing.of(step.type()));
    }
    String target = step.target().orElseThrow();
    Optional<Box> from = locate(target);
    if (step.drag() == null) {
      return from.map(box -> Action.click(box, "“" + target + "”"));
    }
    String goal = Objects.requireNonNull(step.to());
    return from.flatMap(
        box -> locate(goal).map(to -> drag(box, to, "drag “" + target + "” to “" + goal + "”")));
  }

  private Optional<Box> locate(String target) {
    Optional<Target.Place> place = Target.place(target);
    if (place.isPresent()) {
      Box window = play.frame().window().grown(-1, -1);
      return place.map(
          spot -> new Box(window.across(spot.across()), window.down(spot.down()), 0, 0));
    }
    Phrase phrase = new Phrase(target);
    int deadline = play.tick() + PATIENCE;
    page = Page.after(play, 1);
    while (page.find(phrase).isEmpty() && play.tick() < deadline && !play.broken()) {
      page = Page.after(play, Runs.LOOK);
    }
    Optional<Box> box = page.find(phrase);
    missing = box.isPresent() ? Optional.empty() : Optional.of(target);
    return box;
  }

  private static Action drag(Box from, Box to, String words) {
    int x = from.across(0.5);
    int y = from.down(0.5);
    Action drag =
        Action.of(new Input.MouseMove(x, y), "")
            .then(Action.of(new Input.MouseButton(true), words));
    for (int move = 1; move <= DRAG_MOVES; move++) {
      Input.MouseMove next =
          new Input.MouseMove(
              x + (to.across(0.5) - x) * move / DRAG_MOVES,
              y + (to.down(0.5) - y) * move / DRAG_MOVES);
      drag = drag.then(Action.waiting(3)).then(Action.of(next, ""));
    }
    return drag.then(Action.waiting(6))
        .then(Action.of(new Input.MouseButton(false), ""))
        .then(Action.waiting(6));
  }

  private static int ticks(Duration time) {
    return (int) Math.round(time.toMillis() * Ticks.SECOND / 1000.0);
  }

  Moment moment(int tick) {
    return play.recording().moment(tick);
  }

  List<Shot> shots() {
    return shots;
  }

  Optional<Moment> beforeLastInput() {
    return beforeLastInput;
  }

  /** The text that a step could not find, which ended the steps. */
  Optional<String> missing() {
    return missing;
  }

  /** The page after the last step, look by look. */
  List<Page> outcome() {
    return outcome;
  }

  /** The texts of the alerts since the last input, which are gone before any look. */
  List<String> dialogs() {
    int since = beforeLastInput.map(Moment::tick).orElse(0);
    return play.recording().notices(Notice.Kind.DIALOG).stream()
        .filter(dialog -> dialog.tick() >= since)
        .map(Notice::text)
        .toList();
  }

  /** As it was last looked at. */
  Page page() {
    return page;
  }
}
