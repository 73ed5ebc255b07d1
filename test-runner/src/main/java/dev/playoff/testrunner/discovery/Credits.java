package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Gestures;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the coin slot of an arcade game, and its counter by what a coin changes. */
public final class Credits {
  private static final String LETTERS_AND_DIGITS = "1234567890QWERTYUIOASDFGHJKLZXCVBNMP";
  private static final List<Key> OTHER_KEYS =
      List.of(
          new Key("Insert", "Insert", 45),
          new Key("Equal", "+", 187),
          Key.SHIFT,
          Key.CONTROL,
          Key.UP,
          Key.DOWN,
          Key.SPACE,
          Key.ENTER);
  private static final int MOST_BUTTONS = 5;
  private static final int FINGER = 48;

  private final Runs runs;
  private final WayIn title;
  private final String readme;
  private final List<Frame> screen;
  private final List<Line> lines;

  public Credits(Runs runs, WayIn title, String readme) {
    this.runs = runs;
    this.title = title;
    this.readme = readme;
    screen = runs.watch(title, Runs.WATCH);
    lines = Signs.linesIn(screen);
  }

  /** Whether the title or the README speaks of paying. */
  public boolean areMentioned() {
    return Words.CREDIT.in(readme)
        || lines.stream()
            .anyMatch(line -> line.says(Words.CREDIT) || (line.control() && line.says(Words.COIN)))
        || screen.stream().anyMatch(frame -> Counter.labelled(frame, Words.CREDITS).isPresent());
  }

  /** The keys and then the buttons that are said to insert a coin, if the device has them. */
  public List<Action> named() {
    return allowed(Stream.concat(namedKeys(), coinButtons()));
  }

  /** A key if any will do, and else a button. */
  Optional<Slot> slot() {
    if (!areMentioned()) {
      return Optional.empty();
    }
    return firstOf(Stream.concat(namedKeys(), Stream.of(Action.press(Key.of('C')))))
        .or(() -> firstOf(sweep(everyKey())))
        .or(() -> firstOf(Stream.concat(coinButtons(), otherButtons())))
        .or(() -> firstOf(sweep(everySpot())));
  }

  private Stream<Action> namedKeys() {
    return Stream.of(
            NamedKeys.in(lines, Words.CREDIT),
            NamedKeys.inTables(readme, Words.CREDIT),
            NamedKeys.in(lines, Words.COIN),
            NamedKeys.in(readme, Words.CREDIT))
        .flatMap(List::stream)
        .distinct()
        // What starts the game is named beside the credit that it costs.
        .sorted(Comparator.comparing(OTHER_KEYS::contains))
        .limit(4)
        .map(Action::press);
  }

  /** A hint such as "insert a coin" stands above the button that says the same. */
  private Stream<Action> coinButtons() {
    return lines.stream()
        .filter(line -> line.says(Words.COIN) && Offers.isButton(line))
        .sorted(
            Comparator.comparing((Line line) -> !line.control())
                .thenComparing(line -> line.wording().contains("#"))
                .thenComparingInt(line -> line.text().length()))
        .limit(MOST_BUTTONS)
        .map(Offers::click);
  }

  private Stream<Action> otherButtons() {
    return Stream.concat(
        lines.stream()
            .filter(line -> line.control() || line.says(Words.COIN) || line.text().startsWith("+"))
            .filter(line -> !line.says(Words.SIDE_DOOR) && !line.says(Words.PAUSE))
            .limit(MOST_BUTTONS)
            .map(Offers::click),
        Stream.of(Offers.clickArea(screen)));
  }

  private static Stream<Action> everyKey() {
    return Stream.concat(
            LETTERS_AND_DIGITS.chars().mapToObj(symbol -> Key.of((char) symbol)),
            OTHER_KEYS.stream())
        .map(Action::press);
  }

  /** For a coin button that is only a picture. */
  private Stream<Action> everySpot() {
    Box window = runs.device().screen();
    int columns = window.width() / FINGER;
    return IntStream.range(0, columns * (window.height() / FINGER))
        .mapToObj(spot -> new Box(spot % columns * FINGER, spot / columns * FINGER, FINGER, FINGER))
        .map(spot -> Gestures.tap(spot, "at " + spot.across(0.5) + ", " + spot.down(0.5)));
  }

  /** Gives all the inputs on one page, and returns the first few after which a number rose. */
  private Stream<Action> sweep(Stream<Action> inputs) {
    List<Action> presses = allowed(inputs);
    if (presses.isEmpty()) {
      return Stream.of();
    }
    List<Figure> restless =
        Figure.all(screen).stream().filter(one -> Set.copyOf(one.in(screen)).size() > 1).toList();
    List<Figure> known = Figure.all(screen);
    List<Action> raising = new ArrayList<>();
    Play play = runs.enter(title);
    for (Action press : presses) {
      Frame before = play.frame();
      Frame after = play.perform(press).frame();
      if (Figure.all(after).stream()
          .filter(figure -> restless.stream().noneMatch(figure::isSame))
          .filter(figure -> figure.value() > figure.in(before).orElse(0.0))
          .anyMatch(
              figure ->
                  figure.isLabelled(List.of(after), Words.CREDITS)
                      || (figure.in(before).isPresent()
                          && known.stream().anyMatch(figure::isSame)))) {
        raising.add(press);
      }
    }
    return raising.stream().limit(3);
  }

  private List<Action> allowed(Stream<Action> inputs) {
    return inputs.distinct().filter(runs.device()::allows).toList();
  }

  private Optional<Slot> firstOf(Stream<Action> inputs) {
    for (Action input : allowed(inputs)) {
      Optional<Slot> slot = insert(input);
      if (slot.isPresent() && Arrival.of(runs, title, title.then(input)) != Arrival.PLAY) {
        return slot;
      }
    }
    return Optional.empty();
  }

  /**
   * Gives the input twice, against the idle twin, in which an attract mode scores just the same.
   */
  private Optional<Slot> insert(Action input) {
    Recording idle = runs.idle(title);
    Action paced = Slot.unhurried(input);
    Play play = runs.enter(title).perform(paced);
    Moment after = play.now();
    int from = title.ticks();
    List<Frame> first = play.recording().framesFrom(from + 1);
    List<Frame> without = idle.frames(from, after.tick());
    List<Figure> risen =
        Figure.all(first).stream()
            .filter(figure -> figure.lastIn(first).orElse(0) > figure.lastIn(without).orElse(0))
            .filter(
                figure ->
                    Stream.of(Words.STAGE, Words.ROUND)
                        .noneMatch(label -> figure.isLabelled(first, label)))
            .toList();
    if (risen.isEmpty()) {
      return Optional.empty();
    }
    List<Frame> second = play.perform(paced).recording().framesFrom(after.tick() + 1);
    return risen.stream()
        .map(
            figure ->
                new Slot(
                    input,
                    figure,
                    Stream.of(without, first, second)
                        .map(frames -> figure.lastIn(frames).orElse(0))
                        .toList(),
                    idle.moment(from),
                    after))
        .filter(
            slot ->
                slot.counts().get(2) > slot.counts().get(1)
                    || (slot.counter().lastIn(without).isPresent()
                        && slot.counter().isLabelled(first, Words.CREDITS)))
        .min(Comparator.comparing(slot -> !slot.counter().isLabelled(first, Words.CREDITS)));
  }
}
