package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs one game: defends by a tactic, calls each wave, and answers what comes between waves. */
final class Commander {
  private static final int LULL = 90;
  private static final int OVERDUE = 30 * Ticks.SECOND;

  private final Scouting twin;
  private final Ending ending;
  private final Field field;
  private int busyAt;
  private int calledAt;
  private int calls;

  Commander(Game game) {
    twin = Scouting.of(game);
    ending = game.ending();
    // The player's own gun moves too.
    Set<Mark.Look> own =
        twin.scenery().marks().stream()
            .filter(twin.enemies().negate())
            .map(Mark::look)
            .collect(Collectors.toSet());
    field = new Field(twin.area(), twin.scenery(), mark -> !own.contains(mark.look()));
  }

  /** A move of at most a second. The first wave is called just when the twin's was. */
  void move(Play play, Tactic.Hand hand) {
    int began = play.tick();
    int deadline =
        began < twin.ready() ? Math.min(twin.ready(), began + Ticks.SECOND) : began + Ticks.SECOND;
    if (began == twin.ready()) {
      play.lookEvery(Runs.LOOK).perform(twin.call());
      calledAt = began;
      busyAt = began + 2 * LULL;
    } else if (began > twin.ready()) {
      callIfDue(play);
    }
    if (ending.in(play.frame()).isEmpty()) {
      hand.move(play, field.follow(play), deadline);
    }
    // Beyond the twin's end nothing is compared, and fewer looks will do.
    int look = began < twin.end() ? Runs.LOOK : 2 * Runs.LOOK;
    if (play.tick() == began || play.tick() % Runs.LOOK != 0 || play.frame().tick() < play.tick()) {
      int next = (play.tick() / (2 * Runs.LOOK) + 1) * 2 * Runs.LOOK;
      play.lookEvery(look).runTo(began < twin.ready() ? Math.min(twin.ready(), next) : next);
    }
    if (field.follow(play).present().stream()
        .anyMatch(
            track ->
                Field.marches(track)
                    && Math.hypot(track.speedAcross(), track.speedDown()) > 0.05)) {
      busyAt = Math.max(busyAt, play.tick());
    }
  }

  private void callIfDue(Play play) {
    if (play.tick() < Math.max(busyAt, calledAt) + LULL && play.tick() < calledAt + OVERDUE) {
      return;
    }
    Frame frame = play.frame();
    Stream<Action> choices =
        Signs.central(List.of(frame))
            .filter(
                line ->
                    line.hasLetters()
                        && !Signs.isHeadline(line)
                        && !ending.furniture().contains(line.wording()))
            .filter(
                line ->
                    line.says(Words.RESUME)
                        || Stream.of(Words.RESTART, Words.SELL, Words.HOME).noneMatch(line::says))
            .sorted(Comparator.comparing(line -> !Signs.isPrompt(line)))
            .map(Panel::click);
    List<Action> offered =
        Stream.of(Panel.calls(frame).stream(), Stream.of(twin.call()), choices)
            .flatMap(Function.identity())
            .filter(call -> call.ticks() > 0)
            .distinct()
            .toList();
    calls = busyAt > calledAt ? 0 : calls + 1;
    calledAt = play.tick();
    if (!offered.isEmpty()) {
      play.lookEvery(0).perform(offered.get(calls % offered.size())).lookAfter(3);
    }
  }

  /** For how many ticks no enemy has been on the move. */
  int quietFor(Play play) {
    return play.tick() - Math.max(busyAt, twin.ready());
  }
}
