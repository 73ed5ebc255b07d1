package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a screen announces or asks for, as opposed to its counters and its help. */
public final class Signs {
  private static final int HEADLINE_HEIGHT = 24;

  private Signs() {}

  /** Each wording once, since a prompt may blink. */
  public static List<Line> linesIn(List<Frame> frames) {
    Map<String, Line> lines = new LinkedHashMap<>();
    frames.forEach(
        frame -> Line.in(frame).forEach(line -> lines.putIfAbsent(line.wording(), line)));
    return List.copyOf(lines.values());
  }

  public static Set<String> wordingsIn(List<Frame> frames) {
    return linesIn(frames).stream().map(Line::wording).collect(Collectors.toSet());
  }

  /** The buttons and invitations that stand in the middle of the play area. */
  public static List<Line> prompts(List<Frame> frames) {
    return central(frames).filter(Signs::isPrompt).toList();
  }

  /** Prompts and headlines. */
  public static List<Line> all(List<Frame> frames) {
    return central(frames).filter(line -> isPrompt(line) || isHeadline(line)).toList();
  }

  public static boolean isPrompt(Line line) {
    return invites(line)
        || (line.control()
            && line.written()
            && !line.says(Words.SIDE_DOOR)
            && !line.says(Words.PAUSE));
  }

  /** Whether it asks the player to begin, wherever it stands. */
  public static boolean invites(Line line) {
    return line.says(Words.START) || line.says(Words.RESTART);
  }

  public static boolean isHeadline(Line line) {
    return !line.control()
        && line.hasLetters()
        && line.text().length() > 1
        && line.box().height() >= HEADLINE_HEIGHT;
  }

  public static Stream<Line> central(List<Frame> frames) {
    if (frames.isEmpty()) {
      return Stream.of();
    }
    Box area = PlayArea.of(frames.get(frames.size() - 1));
    Box middle = area.grown(-area.width() / 5, -area.height() / 9);
    return linesIn(frames).stream().filter(line -> middle.holdsCentreOf(line.box()));
  }

  /** Whether it shows the counters of a game in progress. */
  public static boolean hasCounters(Frame frame) {
    return Stream.of(Words.SCORE, Words.LIVES, Words.TALLY)
        .anyMatch(label -> Counter.labelled(frame, label).isPresent());
  }

  /** Whether there is nothing on it but backgrounds. */
  public static boolean isBlank(Frame frame) {
    return frame.marks().stream()
        .noneMatch(
            mark -> mark.kind() != Mark.Kind.CANVAS && !mark.is(Mark.Flag.LAYER) && mark.visible());
  }
}
