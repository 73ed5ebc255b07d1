package dev.playoff.testrunner.arcade;

import com.google.common.collect.Sets;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells a machine's title, its play and its ending apart.
 *
 * @param title the lines that stand on the title and not in play, the tallest first
 * @param familiar all the wordings of the title
 * @param hud all the wordings of the first seconds of play
 */
record Screens(List<Line> title, Set<String> familiar, Set<String> hud, Ending ending) {
  /**
   * @param unpaid the title as it opens
   * @param paid the title after a coin, which may ask for something else
   */
  static Screens learn(List<Frame> unpaid, List<Frame> paid, List<Frame> play, Ending ending) {
    Set<String> hud = Signs.wordingsIn(play.subList(play.size() / 2, play.size()));
    List<Line> own =
        Signs.linesIn(unpaid).stream()
            .filter(line -> line.hasLetters() && !hud.contains(line.wording()))
            .sorted(Comparator.comparingInt(line -> line.control() ? 0 : -line.box().height()))
            .toList();
    List<Line> steady =
        own.stream().filter(line -> stays(line, unpaid) && stays(line, paid)).toList();
    return new Screens(
        steady.isEmpty() ? own.stream().limit(1).toList() : steady,
        Sets.union(Signs.wordingsIn(unpaid), Signs.wordingsIn(paid)).immutableCopy(),
        hud,
        ending);
  }

  private static boolean stays(Line line, List<Frame> frames) {
    return frames.stream().filter(frame -> shows(frame, line)).count() * 5 >= frames.size() * 4L;
  }

  private static boolean shows(Frame frame, Line line) {
    String wording = line.wording();
    return Line.in(frame).stream().anyMatch(other -> other.wording().equals(wording));
  }

  /** The continue screen may share the title's help and its call for coins, but not its name. */
  boolean isTitle(Frame frame) {
    if (title.isEmpty() || !shows(frame, title.get(0))) {
      return false;
    }
    Line tallest = title.get(0);
    boolean named =
        Signs.isHeadline(tallest)
            && Stream.of(Words.START, Words.COIN, Words.SCORE).noneMatch(tallest::says);
    long shown = title.stream().filter(line -> shows(frame, line)).count();
    return ending.in(frame).filter(line -> !familiar.contains(line.wording())).isPresent()
        ? named && shown == title.size()
        : shown * 2 >= title.size();
  }

  boolean isEnding(Frame frame) {
    return ending.in(frame).isPresent() && !isTitle(frame);
  }

  /** The frames up to any ending or title. */
  List<Frame> life(List<Frame> frames) {
    return frames.stream()
        .takeWhile(frame -> ending.in(frame).isEmpty() && !isTitle(frame))
        .toList();
  }

  /** The game that these frames come to, once the title has faded; none if they come to no game. */
  List<Frame> game(List<Frame> frames) {
    List<Frame> life = life(frames.stream().dropWhile(this::isTitle).toList());
    return Motion.in(life) == Motion.CLEAR && !life.stream().allMatch(ending::asksForInput)
        ? life
        : List.of();
  }

  /** What an ending says, and play does not. */
  List<Line> news(List<Frame> frames) {
    return Signs.linesIn(frames.stream().filter(this::isEnding).toList()).stream()
        .filter(line -> !hud.contains(line.wording()))
        .toList();
  }

  boolean offersToContinue(List<Frame> frames) {
    return news(frames).stream().anyMatch(line -> line.says(Words.RESUME));
  }
}
