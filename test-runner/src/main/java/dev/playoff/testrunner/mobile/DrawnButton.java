package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Gestures;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Part;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A button that is only a picture: words of command, in a frame that the page knows nothing of. */
record DrawnButton(String label, Box box) {
  private static final List<Words> COMMANDS =
      List.of(
          Words.START,
          Words.CREDIT,
          Words.RESTART,
          Words.RESUME,
          Words.COINS,
          Words.PAUSE,
          Words.LEFT,
          Words.RIGHT,
          Words.DOWN,
          Words.ROTATE,
          Words.DROP,
          Words.FIRE,
          Words.SIDE_DOOR,
          Words.TOWER,
          Words.CALL);
  private static final int LONGEST_LABEL = 24;
  private static final int TALLEST = 130;

  static List<DrawnButton> on(Screen screen) {
    List<Part> controls = screen.all(Part.Kind.CONTROL);
    return Line.in(screen.frame()).stream()
        .filter(line -> !line.control() && line.text().length() <= LONGEST_LABEL)
        .filter(line -> COMMANDS.stream().anyMatch(line::says))
        .filter(line -> !line.text().matches(".*(?<![(\\[])\\d\\W*") || line.says(Words.TOWER))
        .filter(line -> controls.stream().noneMatch(part -> part.box().holdsCentreOf(line.box())))
        .flatMap(
            line ->
                frameOf(line.box(), screen.frame())
                    .filter(box -> line.says(Words.TOWER) || !holdsFigure(box, screen.frame()))
                    .map(box -> new DrawnButton(line.text(), box))
                    .stream())
        .toList();
  }

  private static boolean holdsFigure(Box box, Frame frame) {
    return Counter.alone(frame).stream().anyMatch(figure -> box.holdsCentreOf(figure.box()));
  }

  private static Optional<Box> frameOf(Box words, Frame frame) {
    return frame.marks().stream()
        .filter(mark -> mark.graphic() && mark.text().isEmpty())
        .map(Mark::box)
        .filter(box -> box.overlap(words) >= 0.9 * words.area())
        .filter(box -> box.height() * frame.viewport().scale() <= TALLEST)
        .filter(box -> Math.abs(box.centreX() - words.centreX()) <= box.width() / 4.0)
        .min(Comparator.comparingInt(Box::area));
  }

  /** Whether a tap on it does something that one a finger's half-width from its middle does not. */
  boolean missesNearTaps(Game phone, Screen screen) {
    double reach = (TargetsCheck.FINGER / 2.0 - 1.5) / screen.displayed(1);
    boolean flat = box.height() <= box.width();
    Frame hit = after(phone, screen, Gestures.tap(box, label));
    return !Change.between(after(phone, screen, Action.NONE), hit).none()
        && Stream.of(-reach, reach)
            .map(off -> box.moved(flat ? 0 : off, flat ? off : 0))
            .map(near -> after(phone, screen, Gestures.tap(near, "beside " + label)))
            .anyMatch(near -> !Change.between(hit, near).none() && !isSameScreen(hit, near));
  }

  /** A tap that also steers moves the player with it, and has hit the button all the same. */
  private boolean isSameScreen(Frame hit, Frame near) {
    return label.codePoints().anyMatch(Character::isLetter)
        && Stream.of(Words.START, Words.RESTART, Words.RESUME, Words.CREDIT, Words.PAUSE)
            .anyMatch(words -> words.in(label))
        && texts(hit).equals(texts(near));
  }

  private static List<String> texts(Frame frame) {
    return Line.in(frame).stream().map(Line::text).toList();
  }

  private static Frame after(Game phone, Screen screen, Action tap) {
    Play play = phone.stage().rewind(screen.moment());
    return play.perform(tap.with(Action.waiting(Runs.LOOK))).lookAfter(Runs.LOOK);
  }
}
