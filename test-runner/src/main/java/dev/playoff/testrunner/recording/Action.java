package dev.playoff.testrunner.recording;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Inputs and waiting. Its steps' ticks count from its own beginning.
 *
 * @param ticks how long it takes
 */
public record Action(List<Step> steps, int ticks) {
  public static final Action NONE = waiting(0);

  /** Long enough for a game that polls its keys ten times a second. */
  private static final int PRESS_TICKS = 6;

  public static Action waiting(int ticks) {
    return new Action(List.of(), ticks);
  }

  /** One event, which takes no time. */
  public static Action of(Input input, String words) {
    return new Action(List.of(new Step(0, input, words)), 0);
  }

  public static Action press(Key key) {
    return stroke(key, PRESS_TICKS, "press " + key.label()).then(waiting(PRESS_TICKS));
  }

  public static Action hold(Key key, int ticks) {
    return stroke(key, ticks, "hold " + key.label() + " for " + Ticks.inWords(ticks));
  }

  /** Into the box that has the focus. */
  public static Action type(String text) {
    return of(new Input.Text(text), "type “" + text + "”").then(waiting(2 * PRESS_TICKS));
  }

  public static Action moveMouse(int x, int y) {
    return of(new Input.MouseMove(x, y), "move the mouse to " + x + ", " + y);
  }

  /** A click on the centre of something that a player would call {@code what}. */
  public static Action click(Box box, String what) {
    return of(new Input.MouseMove(box.across(0.5), box.down(0.5)), "click " + what)
        .then(waiting(2))
        .then(of(new Input.MouseButton(true), ""))
        .then(waiting(PRESS_TICKS - 2))
        .then(of(new Input.MouseButton(false), ""))
        .then(waiting(PRESS_TICKS));
  }

  private static Action stroke(Key key, int ticks, String words) {
    return of(new Input.Keyboard(key, true), words)
        .then(waiting(ticks))
        .then(of(new Input.Keyboard(key, false), ""));
  }

  public Action then(Action next) {
    Stream<Step> later =
        next.steps.stream().map(step -> new Step(ticks + step.tick(), step.input(), step.words()));
    return new Action(Stream.concat(steps.stream(), later).toList(), ticks + next.ticks);
  }

  /** Both at once. */
  public Action with(Action other) {
    return new Action(
        Stream.concat(steps.stream(), other.steps.stream())
            .sorted(Comparator.comparingInt(Step::tick))
            .toList(),
        Math.max(ticks, other.ticks));
  }

  /** Such as "press Enter, then click START". */
  public String words() {
    return steps.stream()
        .map(Step::words)
        .filter(words -> !words.isEmpty())
        .collect(Collectors.joining(", then "));
  }

  /** What it does from one of its ticks up to another. */
  public Action part(int from, int to) {
    return new Action(
        steps.stream()
            .filter(step -> step.tick() >= from && step.tick() < to)
            .map(step -> new Step(step.tick() - from, step.input(), step.words()))
            .toList(),
        to - from);
  }
}
