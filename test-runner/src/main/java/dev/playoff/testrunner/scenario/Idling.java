package dev.playoff.testrunner.scenario;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The game left alone after its start. If it waits for the player, it is nudged first.
 *
 * @param way the way in, with the nudge that set the game going
 * @param frames those since the way in, up to any ending
 * @param answers for a game that stays still, the nudges that changed something
 * @param animates whether such an answer went on for a moment after its nudge
 */
public record Idling(
    WayIn way,
    Recording recording,
    List<Frame> frames,
    boolean ended,
    List<Action> answers,
    boolean animates) {
  private static final int WATCH = Runs.LONG_WATCH;

  /** A piece that falls a row a second moves in this time. */
  private static final int LATELY = 156;

  public static Idling of(Game game) {
    return game.once(Idling.class, () -> play(game));
  }

  private static Idling play(Game game) {
    Idling first = after(game, game.way(), WATCH);
    // What an exception does to the game shows only some time after it.
    Idling plain = first.threw() ? after(game, game.way(), WATCH + Runs.WATCH) : first;
    if (plain.advances()
        || (game.genre() == Genre.ANY && plain.unfolds())
        || (plain.wasKilled() && (plain.movedFor() > 0 || !mayWait(game)))
        || plain.recording.breakdown().isPresent()) {
      return plain;
    }
    List<Action> answers = new ArrayList<>();
    boolean animates = false;
    for (Action nudge : nudges(game, plain.frames)) {
      WayIn way = game.way().then(Action.waiting(7 * Runs.LOOK)).then(nudge);
      Idling nudged = after(game, way, Runs.WATCH);
      if (Motion.in(nudged.recording.frames(way.ticks() + Runs.LOOK, way.ticks() + Runs.WATCH))
              == Motion.CLEAR
          && (nudged.advances() || (mayWait(game) && nudged.movedFor() >= 3 * Runs.LOOK))) {
        return after(game, way, WATCH);
      }
      // A game that has stopped may give one last twitch, so the nudge that counts is a second one.
      WayIn primed = game.way().then(Action.press(Key.SHIFT)).then(Action.waiting(6 * Runs.LOOK));
      if (!Change.between(
                  plain.recording.at(way.ticks() + Runs.WATCH),
                  nudged.recording.at(way.ticks() + Runs.WATCH))
              .none()
          && game.runs().twins(primed, primed.ticks(), nudge).differ()) {
        answers.add(nudge);
        animates |= Motion.in(nudged.frames) != Motion.STILL;
      }
    }
    return new Idling(plain.way, plain.recording, plain.frames, plain.ended, answers, animates);
  }

  /** Whether a game of its genre may stand still until the player acts. */
  public static boolean mayWait(Game game) {
    return game.genre() != Genre.SHOOTER && game.genre() != Genre.BLOCKS;
  }

  private static Idling after(Game game, WayIn way, int ticks) {
    List<Frame> all = game.runs().watch(way, ticks);
    List<Frame> frames = game.ending().before(all);
    return new Idling(
        way, game.runs().idle(way), frames, frames.size() < all.size(), List.of(), false);
  }

  private static List<Action> nudges(Game game, List<Frame> screen) {
    List<Line> lines = Signs.linesIn(screen);
    Box area = game.area();
    Stream<Action> buttons =
        lines.stream()
            .filter(
                line ->
                    line.control()
                        || (Offers.isButton(line)
                            && (line.says(Words.CALL)
                                || (line.says(Words.PROGRESS) && !line.says(Words.LIVES))
                                || !line.wording().contains("#"))))
            .filter(
                line ->
                    Stream.of(Words.SIDE_DOOR, Words.PAUSE, Words.RESTART, Words.HOME)
                        .noneMatch(line::says))
            .sorted(
                Comparator.comparing((Line line) -> !line.control())
                    .thenComparing(line -> !line.says(Words.CALL) && !line.says(Words.PROGRESS)))
            .limit(4)
            .map(Offers::click);
    return Stream.of(
            Offers.named(lines, Words.START).stream(),
            Stream.of(Key.SPACE, Key.UP, Key.RIGHT, Key.ENTER).map(Action::press),
            Stream.of(
                Offers.clickArea(screen),
                Action.click(
                    area.moved(area.width() / -5.0, area.height() / 7.0), "in the play area")),
            buttons)
        .flatMap(Function.identity())
        .filter(game.runs().device()::allows)
        .distinct()
        .toList();
  }

  /** Whether it is still moving when the watch ends, or has moved until the game was over. */
  public boolean advances() {
    return ended ? Motion.in(frames) == Motion.CLEAR : lately() == Motion.CLEAR;
  }

  /** Whether, though nothing travels, things come and a number changes, as in a game of targets. */
  public boolean unfolds() {
    if (frames.isEmpty()) {
      return false;
    }
    Frame middle = frames.get(frames.size() / 2);
    Frame last = frames.get(frames.size() - 1);
    List<Mark> come = Change.between(middle, last).come();
    boolean newControl =
        last.marks().stream()
            .filter(mark -> mark.kind() == Mark.Kind.CONTROL)
            .anyMatch(
                mark ->
                    middle.marks().stream()
                        .noneMatch(
                            old -> old.kind() == mark.kind() && old.box().gap(mark.box()) < 0));
    return (newControl || come.stream().anyMatch(mark -> mark.graphic() && !mark.speck()))
        && come.stream().anyMatch(mark -> mark.text().matches(".*\\d.*"));
  }

  /** Whether the screen is empty from a second after the way in, with no play before that. */
  public boolean showsNothing() {
    return !ended
        && frames.size() > Ticks.SECOND / Runs.LOOK
        && frames.stream().skip(Ticks.SECOND / Runs.LOOK).allMatch(Signs::isBlank)
        && frames.stream().noneMatch(Signs::hasCounters);
  }

  /** The motion at the end of the watch. */
  public Motion lately() {
    return Motion.in(
        frames.subList(Math.max(0, frames.size() - LATELY / Runs.LOOK), frames.size()));
  }

  /** For how many ticks there was clear motion. */
  public int movedFor() {
    return Motion.CLEAR.lastIn(frames).map(frame -> frame.tick() - way.ticks()).orElse(0);
  }

  /** Whether an exception came and nothing moves any more. */
  public boolean wasKilled() {
    return !ended && lately() == Motion.STILL && threw();
  }

  /** Whether an exception has come since the start. */
  public boolean threw() {
    return recording.errors().stream().anyMatch(error -> error.tick() >= way.ticks() - Runs.LOOK);
  }

  /** Whether nothing moves or answers, though the game is in full view and not over. */
  public boolean isFrozen() {
    return !ended
        && answers.isEmpty()
        && movedFor() == 0
        && lately() == Motion.STILL
        && recording.notices(Notice.Kind.UNSEEN).isEmpty();
  }

  public Moment first() {
    return recording.moment(way.ticks() + Runs.LOOK);
  }

  /** A second later, or just before the end. */
  public Moment later() {
    int last = frames.isEmpty() ? way.ticks() : frames.get(frames.size() - 1).tick();
    return recording.moment(Math.min(way.ticks() + 2 * Ticks.SECOND, last));
  }
}
