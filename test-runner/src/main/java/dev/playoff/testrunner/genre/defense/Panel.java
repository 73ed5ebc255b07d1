package dev.playoff.testrunner.genre.defense;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Input;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the screen of a defence game offers: a way to call a wave, and things to build. */
final class Panel {
  private static final int MOST_ALIKE = 3;
  private static final int LONGEST_LABEL = 60;
  private static final int MENU_REACH = 130;
  private static final Pattern LABELLED = Pattern.compile("\\p{L}+ ?[:：]\\P{L}+");

  private Panel() {}

  /** The buttons and keys that bring on the next wave. */
  static List<Action> calls(Frame frame) {
    List<Line> lines =
        Line.in(frame).stream()
            .filter(
                line ->
                    isAboutWaves(line)
                        ? line.says(Words.CALL) || line.control()
                        : line.says(Words.START)
                            || (line.says(Words.CALL) && line.says(Words.FOES)))
            .filter(line -> !leadsAway(line))
            .sorted(Comparator.comparing(line -> !isAboutWaves(line)))
            .toList();
    return Stream.of(
            lines.stream().filter(Line::control).map(Panel::click),
            Stream.of(Words.CALL, Words.WAVE)
                .flatMap(purpose -> NamedKeys.in(lines, purpose).stream())
                .map(Action::press),
            lines.stream()
                .filter(
                    line ->
                        !line.control()
                            && line.text().length() <= LONGEST_LABEL / 2
                            && !line.says(Words.COUNTDOWN))
                .map(Panel::click))
        .flatMap(Function.identity())
        .distinct()
        .limit(3)
        .toList();
  }

  /** Short labels, any of which may be a button that calls the wave in words of its own. */
  static List<Action> guesses(Frame frame) {
    return Line.in(frame).stream()
        .filter(
            line ->
                line.hasLetters()
                    && line.text().length() <= LONGEST_LABEL / 3
                    && !line.wording().contains("#"))
        .filter(
            line ->
                !leadsAway(line)
                    && Stream.of(Words.SCORE, Words.LIVES, Words.COINS, Words.TOWER)
                        .noneMatch(line::says))
        .limit(4)
        .map(Panel::click)
        .toList();
  }

  private static boolean isAboutWaves(Line line) {
    return line.says(Words.WAVE) || line.says(Words.LEVEL);
  }

  private static boolean leadsAway(Line line) {
    return Stream.of(Words.PAUSE, Words.RESTART, Words.SELL).anyMatch(line::says)
        || (line.says(Words.SIDE_DOOR)
            && !line.says(Words.TOWER)
            && price(line).isEmpty()
            && !line.says(Words.CALL));
  }

  /** What may choose a thing to build, the likeliest first. */
  static List<Line> wares(Frame frame) {
    List<Line> lines = Line.in(frame);
    Multiset<String> alike = HashMultiset.create(lines.stream().map(Line::text).toList());
    return lines.stream()
        .filter(line -> alike.count(line.text()) <= MOST_ALIKE && isWare(line))
        .sorted(
            Comparator.comparing((Line line) -> !line.control())
                .thenComparing(line -> !line.says(Words.TOWER))
                .thenComparing(line -> price(line).isEmpty()))
        .toList();
  }

  private static boolean isWare(Line line) {
    if (leadsAway(line) || isAboutWaves(line) || line.says(Words.START)) {
      return false;
    }
    boolean counter =
        Stream.of(Words.SCORE, Words.LIVES, Words.TALLY).anyMatch(line::says)
            || (line.says(Words.COINS)
                && LABELLED.matcher(line.text()).matches()
                && !line.says(Words.TOWER));
    return line.control()
        || (line.text().length() <= LONGEST_LABEL / 2
            && !counter
            && (line.says(Words.TOWER) || price(line).isPresent()));
  }

  static OptionalDouble price(Line line) {
    return Figures.numbersIn(line.text())
        .mapToDouble(number -> number)
        .filter(number -> number >= 10)
        .findFirst();
  }

  /** What a click on a spot has brought up to choose from. */
  static Optional<Line> menuItem(Frame before, Frame after, Box spot) {
    Set<String> known =
        Line.in(before).stream()
            .map(line -> line.wording() + line.control())
            .collect(Collectors.toSet());
    return wares(after).stream()
        .filter(
            line ->
                !known.contains(line.wording() + line.control()) && !line.text().matches("[-+].*"))
        .filter(line -> line.control() || line.box().distance(spot) < MENU_REACH)
        .findFirst();
  }

  static Action click(Line button) {
    return click(button.box(), "“" + button.text() + "”");
  }

  static Action click(Box spot) {
    return click(spot, "at " + spot.across(0.5) + ", " + spot.down(0.5));
  }

  /** Brisker than most clicks, since a whole defence is built before the first wave. */
  private static Action click(Box box, String what) {
    return Action.of(new Input.MouseMove(box.across(0.5), box.down(0.5)), "click " + what)
        .then(Action.waiting(1))
        .then(Action.of(new Input.MouseButton(true), ""))
        .then(Action.waiting(2))
        .then(Action.of(new Input.MouseButton(false), ""));
  }
}
