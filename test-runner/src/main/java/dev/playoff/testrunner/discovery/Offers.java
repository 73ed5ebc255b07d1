package dev.playoff.testrunner.discovery;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The inputs that a screen invites, the likeliest first. */
public final class Offers {
  private static final int MOST_BUTTONS = 3;

  private Offers() {}

  /** Enter, Space, a click on the play area, and what the screen or the README names. */
  public static List<Action> toStart(List<Frame> screen, String readme) {
    List<Line> lines = Signs.linesIn(screen);
    Stream<Action> keys =
        Stream.of(
                List.of(Key.ENTER, Key.SPACE),
                NamedKeys.in(lines, Words.START),
                NamedKeys.in(readme, Words.START))
            .flatMap(List::stream)
            .distinct()
            .limit(5)
            .map(Action::press);
    List<Line> buttons =
        lines.stream()
            .filter(line -> line.says(Words.START) && isButton(line))
            .sorted(
                Comparator.comparing((Line line) -> line.says(Words.CREDIT))
                    .thenComparing(line -> !line.control()))
            .limit(2)
            .toList();
    return Stream.of(keys, clicks(buttons.stream()), Stream.of(clickArea(screen)))
        .flatMap(Function.identity())
        .toList();
  }

  /**
   * What is left to try where none of the usual ways leads anywhere.
   *
   * @param answers what those ways brought up, which may be a hint of the right key
   */
  static List<Action> lastResorts(List<Frame> screen, List<Frame> answers) {
    Stream<Key> keys =
        Streams.concat(
            NamedKeys.in(Signs.linesIn(screen), Words.RESTART).stream(),
            Stream.of(screen, answers)
                .flatMap(frames -> NamedKeys.in(Signs.linesIn(frames), Words.KEY).stream()),
            Stream.of(Key.UP, Key.of('1'), Key.of('Z'), Key.of('X'), Key.of('S')));
    return Stream.concat(buttons(screen).stream(), keys.map(Action::press)).toList();
  }

  /** A phone's pad stands for keys, any of which may start the game. The largest come first. */
  static List<Action> pad(List<Frame> screen) {
    return screen.stream()
        .flatMap(frame -> frame.marks().stream())
        .filter(mark -> mark.visible() && (mark.kind() == Mark.Kind.CONTROL || isKeyCap(mark)))
        .map(Mark::box)
        .distinct()
        .sorted(Comparator.comparingInt(box -> -box.area()))
        .limit(2 * MOST_BUTTONS)
        .map(box -> Action.click(box, "the button at " + box.across(0.5) + ", " + box.down(0.5)))
        .toList();
  }

  /** How a canvas labels its pad: one letter, or a word for firing. */
  private static boolean isKeyCap(Mark mark) {
    return mark.text().matches("[A-Z]")
        || (mark.text().length() <= 6 && Words.FIRE.in(mark.text()));
  }

  /** Typing a name, if the screen has a box for one. */
  static Optional<Action> name(List<Frame> screen, Device device) {
    Action typing =
        device == Device.PHONE
            ? Action.type("ace")
            : "ace"
                .chars()
                .mapToObj(letter -> Action.press(Key.of((char) letter)))
                .reduce(Action.NONE, Action::then);
    return screen.stream()
        .flatMap(frame -> frame.marks().stream())
        .filter(mark -> mark.kind() == Mark.Kind.FIELD && mark.visible())
        .findFirst()
        .map(field -> Action.click(field.box(), "the text box").then(typing));
  }

  /** Clicks on whatever could be a button that leads on, such as a choice of difficulty. */
  static List<Action> buttons(List<Frame> screen) {
    return clicks(
            Stream.concat(
                    Signs.linesIn(screen).stream().filter(Line::control),
                    Signs.central(screen).filter(line -> isButton(line) || Signs.invites(line)))
                .filter(line -> !line.says(Words.SIDE_DOOR) && !line.says(Words.PAUSE))
                .distinct()
                .sorted(
                    Comparator.comparing((Line line) -> !Signs.invites(line))
                        .thenComparing(line -> !line.control())
                        .thenComparing(Signs::isHeadline))
                .limit(MOST_BUTTONS + 2))
        .toList();
  }

  /** The keys and buttons that the lines name for a purpose. */
  public static List<Action> named(List<Line> lines, Words purpose) {
    Stream<Line> buttons =
        lines.stream()
            .filter(line -> line.says(purpose) && isButton(line))
            .sorted(Comparator.comparing(line -> !line.control()))
            .limit(MOST_BUTTONS);
    return Stream.concat(NamedKeys.in(lines, purpose).stream().map(Action::press), clicks(buttons))
        .toList();
  }

  public static Action clickArea(List<Frame> screen) {
    Box area = screen.isEmpty() ? Box.WINDOW : PlayArea.of(screen.get(screen.size() - 1));
    return Action.click(area, "the play area");
  }

  public static Action click(Line button) {
    return Action.click(button.box(), "“" + button.text() + "”");
  }

  /** On a canvas, any short text may be a button, unless it names a key outside brackets. */
  public static boolean isButton(Line line) {
    String label = line.text().replaceAll("(?<=\\S)\\s*[(\\[（].*[)\\]）]$", "");
    return line.control()
        || (line.hasLetters()
            && !line.text().matches("(?i)\\W*paused\\W*")
            && label.length() <= 20
            && !label.matches("(?i).*(press|enter|space|키|键|キー).*"));
  }

  private static Stream<Action> clicks(Stream<Line> buttons) {
    return buttons.map(Offers::click);
  }
}
