package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Input;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * How a defence is asked for: a ware is clicked and then a spot, it is dragged to the spot, or the
 * spot is clicked and the choice is made there.
 */
record Order(Optional<Line> ware, boolean dragged) {
  /** The longest that the clicks on one spot take. */
  static final int TICKS = 30;

  /** Acts until something has been paid for, and returns the frame from before that. */
  Optional<Frame> place(Play play, Box spot, BiPredicate<Frame, Frame> paid) {
    Deque<Action> moves = new ArrayDeque<>(moves(spot));
    Frame first = play.frame();
    for (int count = 0; !moves.isEmpty(); count++) {
      Frame before = play.frame();
      Frame after = play.lookEvery(0).perform(moves.pop()).lookAfter(3);
      if (paid.test(before, after)) {
        return Optional.of(before);
      }
      if (count == 0 && !dragged) {
        Panel.menuItem(first, after, spot).map(Panel::click).ifPresent(moves::push);
      }
    }
    return Optional.empty();
  }

  private List<Action> moves(Box spot) {
    if (ware.isEmpty()) {
      return List.of(Panel.click(spot));
    }
    // A second click on a ware may put it back, so the spot is tried both before and after.
    return dragged
        ? List.of(drag(ware.get(), spot))
        : List.of(Panel.click(spot), Panel.click(ware.get()), Panel.click(spot));
  }

  /** The browser's own drag and drop needs a move to begin, one to enter and one to hover. */
  private static Action drag(Line ware, Box spot) {
    Box from = ware.box();
    int x = spot.across(0.5);
    int y = spot.down(0.5);
    return Stream.of(
            Action.of(
                new Input.MouseMove(from.across(0.5), from.down(0.5)),
                "drag “" + ware.text() + "” to " + x + ", " + y),
            Action.of(new Input.MouseButton(true), ""),
            Action.of(
                new Input.MouseMove((from.across(0.5) + x) / 2, (from.down(0.5) + y) / 2), ""),
            Action.of(new Input.MouseMove(x + 1, y), ""),
            Action.of(new Input.MouseMove(x, y), ""),
            Action.of(new Input.MouseButton(false), ""))
        .reduce((earlier, later) -> earlier.then(Action.waiting(1)).then(later))
        .orElseThrow();
  }

  /** What it does, once it has been seen to work. */
  String words() {
    return ware.map(line -> (dragged ? "Dragging builds “" : "Clicks build “") + line.text() + "”.")
        .orElse("A click builds a defence.");
  }
}
