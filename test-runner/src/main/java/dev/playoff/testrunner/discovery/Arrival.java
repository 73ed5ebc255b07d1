package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.twins.Twins;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Where an input on a title or a menu leads. */
enum Arrival {
  /** The same screen, whatever the input may have toggled on it. */
  NOWHERE,
  /** Another screen, which still asks for something or only tells. */
  MENU,
  /** Another screen, which cannot be read. */
  UNKNOWN,
  PLAY;

  /** How long a prompt must be absent not to be merely blinking. */
  private static final int BLINK = 96;

  /** More than a toggled button or a highlighted row changes. */
  private static final int MANY_MARKS = 20;

  static Arrival of(Runs runs, WayIn before, WayIn way) {
    Recording stayed = runs.idle(before);
    if (!new Twins(stayed, runs.idle(way, BLINK), way.ticks(), way.ticks() + BLINK).differ()) {
      return NOWHERE;
    }
    Recording went = runs.idle(way);
    Twins twins = new Twins(stayed, went, way.ticks(), stayed.end());
    if (went.breakdown().isPresent() && went.end() < way.ticks() + BLINK) {
      return NOWHERE;
    }
    List<Frame> title = stayed.frames(way.ticks(), way.ticks() + Runs.WATCH);
    List<Frame> all = runs.watch(way, Runs.WATCH);
    List<Frame> since = runs.ending(way).before(all);
    List<Frame> lately = last(since);
    List<Line> signs =
        Stream.concat(
                Signs.all(last(title)).stream(),
                Signs.linesIn(last(title)).stream()
                    .filter(line -> line.control() && line.says(Words.START)))
            .toList();
    Set<String> remaining = Signs.wordingsIn(lately);
    List<Line> gone = signs.stream().filter(sign -> !remaining.contains(sign.wording())).toList();
    List<Line> prompts = Signs.prompts(lately);
    boolean left =
        gone.stream().anyMatch(Signs::isPrompt) || (!gone.isEmpty() && prompts.isEmpty());
    boolean moves = Motion.in(since) == Motion.CLEAR;
    boolean counts = lately.stream().anyMatch(Signs::hasCounters);
    Set<String> familiar = Signs.wordingsIn(title);
    long news =
        Signs.central(lately)
            .filter(line -> line.hasLetters() && !familiar.contains(line.wording()))
            .count();
    // A phone's buttons stay through the title and the play, wherever they stand.
    boolean onlyButtons =
        runs.device() == Device.PHONE
            && prompts.stream()
                .allMatch(
                    prompt ->
                        familiar.contains(prompt.wording())
                            && (!prompt.says(Words.START) || prompt.says(Words.CREDIT)));
    if (left && onlyButtons && moves && counts && news < 2) {
      return PLAY;
    }
    if (left && prompts.isEmpty() && (news < 2 || (moves && counts))) {
      return PLAY;
    }
    if ((!Signs.prompts(title).isEmpty() && playsBetweenPrompts(since))
        || (since.size() < all.size() && runs.ending(before).first(title).isEmpty())) {
      return PLAY;
    }
    boolean woke = moves && Motion.in(title) != Motion.CLEAR;
    if (woke && prompts.isEmpty() && (counts || news == 0)) {
      return PLAY;
    }
    if ((moves || !left) && steers(runs, way) && (left || woke || !steers(runs, before))) {
      return PLAY;
    }
    if (left || news > 0) {
      return MENU;
    }
    Change change = twins.at(stayed.end());
    long large =
        Stream.concat(change.come().stream(), change.gone().stream())
            .filter(mark -> !mark.speck())
            .count();
    if (large >= 3 && counts && Signs.all(lately).isEmpty() && Motion.in(title) == Motion.STILL) {
      // A board that was empty has been dealt.
      return PLAY;
    }
    return large >= (signs.isEmpty() ? 3 : MANY_MARKS) ? UNKNOWN : NOWHERE;
  }

  static boolean steers(Runs runs, WayIn way) {
    Controls controls =
        runs.device() == Device.PHONE
            ? Fingers.Drag.across(PlayArea.of(runs.idle(way).at(way.ticks())))
            : Controls.ARROWS;
    return Steering.atOnce(runs, way, controls).works();
  }

  static List<Frame> last(List<Frame> frames) {
    return frames.subList(Math.max(0, frames.size() - BLINK / Runs.LOOK), frames.size());
  }

  /** A serve may be lost so soon that the prompt is back by the end of the watch. */
  private static boolean playsBetweenPrompts(List<Frame> frames) {
    List<Frame> first = frames.subList(0, Math.min(frames.size(), BLINK / Runs.LOOK));
    return Signs.prompts(first).isEmpty()
        && first.stream().anyMatch(Signs::hasCounters)
        && Motion.in(first) == Motion.CLEAR;
  }
}
