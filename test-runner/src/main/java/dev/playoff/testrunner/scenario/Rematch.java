package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Entrance;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Countdown;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The attempt to start a new game from the end screen.
 *
 * @param endScreen the end screen, once it has settled
 * @param outcome the screen after the last input
 * @param inputs all that was tried; if a new game came, the last of them brought it
 * @param frames those of the new game, with no input and up to any ending; empty if none came
 * @param relapsed whether the end screen went away and came straight back
 */
public record Rematch(
    Moment endScreen, Moment outcome, List<Action> inputs, List<Frame> frames, boolean relapsed) {
  /** Long enough to tell a screen that has gone from one that blinks. */
  private static final int SETTLE = 84;

  private static final int MOST_INPUTS = 20;
  private static final int LONGEST_COUNTDOWN = 34 * Ticks.SECOND;
  private static final int LONGEST_FAREWELL = 6 * Ticks.SECOND;

  static Rematch play(
      Play play, Ending ending, Entrance entrance, int shortestLife, boolean lively) {
    play.lookEvery(Runs.LOOK).run(Math.floorMod(-play.tick(), Runs.LOOK));
    int from = play.tick();
    Moment endScreen = play.run(3 * Runs.LOOK).photo();
    play.run(SETTLE);
    if (entrance.slot().isPresent()) {
      awaitOffer(play, from);
    }
    List<Action> inputs = new ArrayList<>();
    Map<Set<String>, List<Action>> tried = new HashMap<>();
    boolean relapsed = false;
    while (inputs.size() < MOST_INPUTS && !play.broken()) {
      List<Frame> window = play.recording().framesFrom(from + 1);
      List<Frame> clear = longestClearRun(window, ending);
      int lasted = clear.size() * Runs.LOOK;
      if (lasted >= Math.min(SETTLE - Runs.LOOK, shortestLife * 0.6)) {
        int began = clear.get(0).tick();
        Moment outcome = play.photo();
        List<Frame> frames =
            ending.before(play.runTo(began + Runs.WATCH).recording().framesFrom(began));
        if (!lively || Motion.in(frames) == Motion.CLEAR) {
          return new Rematch(endScreen, outcome, inputs, frames, false);
        }
        lasted = 0;
      }
      relapsed |= lasted > 0 && !inputs.isEmpty();
      List<Frame> screen = sitOutCountdown(play, window, entrance.slot().isPresent());
      List<Action> used = tried.computeIfAbsent(signs(screen), any -> new ArrayList<>());
      Optional<Action> next =
          offers(screen, ending, entrance)
              .filter(play.recording().device()::allows)
              .filter(input -> !used.contains(input))
              .findFirst();
      if (next.isEmpty()) {
        break;
      }
      used.add(next.get());
      inputs.add(next.get());
      from = play.tick() + next.get().ticks() - Runs.LOOK;
      play.perform(next.get()).run(SETTLE + Runs.LOOK);
    }
    return new Rematch(endScreen, play.photo(), inputs, List.of(), relapsed);
  }

  private static Set<String> signs(List<Frame> screen) {
    return Signs.all(screen).stream().map(Line::wording).collect(Collectors.toSet());
  }

  /** Frames in a row that neither announce the end nor ask for a start. */
  private static List<Frame> longestClearRun(List<Frame> frames, Ending ending) {
    List<Frame> longest = List.of();
    int start = 0;
    for (int index = 0; index < frames.size(); index++) {
      Frame frame = frames.get(index);
      if (ending.in(frame).isPresent() || ending.asksForInput(frame)) {
        start = index + 1;
      } else if (index + 1 - start > longest.size()) {
        longest = frames.subList(start, index + 1);
      }
    }
    return longest;
  }

  /** An arcade machine may show the end for some seconds before it offers to continue. */
  private static void awaitOffer(Play play, int from) {
    while (play.tick() < from + LONGEST_FAREWELL
        && Countdown.in(play.recording().framesFrom(from)).isEmpty()) {
      play.run(4 * Runs.LOOK);
    }
  }

  /** An offer to continue is not a restart, so it is left to run out. */
  private static List<Frame> sitOutCountdown(Play play, List<Frame> window, boolean arcade) {
    int limit = play.tick() + LONGEST_COUNTDOWN;
    List<Frame> screen = window;
    while (play.tick() < limit
        && (arcade || Signs.linesIn(screen).stream().anyMatch(line -> line.says(Words.RESUME)))
        && Countdown.in(screen).isPresent()) {
      screen = play.run(SETTLE).recording().framesFrom(play.tick() - SETTLE - 3 * Runs.LOOK);
    }
    return screen;
  }

  private static Stream<Action> offers(List<Frame> screen, Ending ending, Entrance entrance) {
    List<Line> lines = Signs.linesIn(screen);
    List<Line> news =
        lines.stream().filter(line -> !ending.furniture().contains(line.wording())).toList();
    WayIn way = entrance.main();
    Action again = way.after(entrance.title());
    boolean onTitle = ending.first(screen).isEmpty();
    return Stream.of(
            onTitle ? List.of(again) : List.<Action>of(),
            Offers.named(news, Words.RESTART),
            Stream.of(Key.ENTER, Key.SPACE, Key.of('R')).map(Action::press).toList(),
            List.of(Offers.clickArea(screen), again),
            Offers.named(lines, Words.RESTART),
            Offers.named(lines, Words.START),
            Offers.named(news, Words.HOME),
            news.stream().filter(Signs::isPrompt).map(Offers::click).limit(3).toList(),
            List.of(Action.press(Key.ESCAPE), Action.waiting(5 * Ticks.SECOND).then(again)))
        .flatMap(List::stream)
        .filter(input -> !input.steps().isEmpty());
  }
}
