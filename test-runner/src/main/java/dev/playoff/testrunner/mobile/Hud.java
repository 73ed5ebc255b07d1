package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Part;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The figures of a game in play and their labels, as opposed to help and to numbers on sprites. */
final class Hud {
  private static final int MOST_LETTERS = 40;
  private static final List<Words> LABELS =
      List.of(
          Words.SCORE,
          Words.TALLY,
          Words.LIVES,
          Words.LEVEL,
          Words.WAVE,
          Words.COINS,
          Words.CREDIT);
  private static final List<Words> HELP =
      List.of(Words.SIDEWAYS_ARROWS, Words.MOUSE, Words.START, Words.PAUSE, Words.ROTATE);

  /** A piece of text, and the size of its type on the page. */
  record Text(String words, Box box, double size) {}

  private Hud() {}

  /**
   * @param play frames around the screen's, which tell what stays in its place
   */
  static List<Text> on(Screen screen, List<Frame> play) {
    List<Line> lines =
        Line.in(screen.frame()).stream()
            .filter(line -> !line.control() && isFigure(line.text()) && stays(line, play))
            .toList();
    // A canvas's text is as high as its type, where an element's has room above and below.
    Stream<Text> drawn =
        screen.frame().marks().stream()
            .filter(mark -> mark.kind() == Mark.Kind.TEXT && !mark.is(Mark.Flag.ELEMENT))
            .filter(Mark::visible)
            .map(mark -> new Text(mark.text(), mark.box(), mark.box().height()));
    Stream<Text> written =
        screen.all(Part.Kind.TEXT).stream()
            .filter(part -> part.text().codePoints().anyMatch(Character::isLetterOrDigit))
            .map(part -> new Text(part.text(), part.box(), part.fontSize()));
    return Stream.concat(drawn, written)
        .filter(text -> lines.stream().anyMatch(line -> line.box().holdsCentreOf(text.box)))
        .toList();
  }

  /** Whether the desktop names a score, and the phone has neither that nor a bare number for it. */
  static boolean losesScore(Game game) {
    List<Frame> phone = game.onPhone().opening();
    return !counts(phone, Words.SCORE)
        && (counts(phone, Words.TALLY)
            || phone.stream().allMatch(frame -> Counter.alone(frame).isEmpty()))
        && !game.entrance().ways().isEmpty()
        && counts(game.opening(), Words.SCORE);
  }

  /** A figure that the desktop's canvas has throughout, and the phone's has no room for. */
  static Optional<String> drawnOutside(Game game) {
    if (game.entrance().ways().isEmpty()) {
      return Optional.empty();
    }
    List<Frame> desktop = game.opening();
    List<Line> onPhone = Signs.linesIn(game.onPhone().opening());
    return desktop.stream()
        .skip(desktop.size() / 2)
        .limit(1)
        .flatMap(frame -> frame.marks().stream())
        .filter(
            mark -> mark.kind() == Mark.Kind.TEXT && !mark.is(Mark.Flag.ELEMENT) && mark.visible())
        .filter(mark -> isFigure(mark.text()))
        .filter(
            mark ->
                LABELS.stream()
                    .anyMatch(
                        label ->
                            label.in(mark.text())
                                && !label.equals(Words.SCORE)
                                && desktop.stream()
                                    .allMatch(frame -> Counter.labelled(frame, label).isPresent())
                                && onPhone.stream().noneMatch(line -> line.says(label))))
        .map(Mark::text)
        .findFirst();
  }

  private static boolean counts(List<Frame> frames, Words label) {
    return frames.stream().filter(frame -> Counter.labelled(frame, label).isPresent()).count() * 2
        > frames.size();
  }

  static boolean isLabel(String text) {
    return isFigure(text)
        && text.length() <= MOST_LETTERS / 2
        && Stream.of(Words.SCORE, Words.LIVES, Words.CREDIT, Words.LEVEL, Words.WAVE)
            .anyMatch(label -> label.in(text));
  }

  private static boolean isFigure(String text) {
    long letters = text.codePoints().filter(Character::isLetter).count();
    boolean labelled = LABELS.stream().anyMatch(label -> label.in(text));
    boolean counts = text.chars().anyMatch(Character::isDigit);
    return HELP.stream().noneMatch(words -> words.in(text))
        && letters <= (labelled && counts ? MOST_LETTERS : MOST_LETTERS / 4)
        && (labelled || counts);
  }

  private static boolean stays(Line line, List<Frame> play) {
    long there =
        play.stream()
            .filter(
                frame ->
                    Line.in(frame).stream()
                        .anyMatch(
                            other ->
                                other.wording().equals(line.wording())
                                    && other.box().gapAcross(line.box()) < 0
                                    && Math.abs(other.box().y() - line.box().y()) <= 2))
            .count();
    return there * 3 >= play.size() * 2L;
  }
}
