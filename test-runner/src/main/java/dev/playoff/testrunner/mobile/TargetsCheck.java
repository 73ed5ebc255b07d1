package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Part;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a finger can hit each control, on the title, in play and at the end. */
final class TargetsCheck {
  static final int FINGER = 44;

  /** Of opacity times what is left uncovered, each in percent. */
  private static final int UNDIMMED = 60 * 100;

  private TargetsCheck() {}

  static Finding judge(Game game) {
    Game phone = game.onPhone();
    Inspection inspection = Inspection.of(phone);
    int controls = 0;
    for (Screen screen : Inspection.screens(game)) {
      Optional<Finding> fault =
          screen.all(Part.Kind.CONTROL).stream()
              .filter(control -> control.shown().area() > 0)
              .flatMap(control -> fault(screen, control).stream())
              .findFirst()
              .or(
                  () ->
                      DrawnButton.on(screen).stream()
                          .filter(button -> isSmall(screen, button.box()))
                          .limit(3)
                          .filter(button -> button.missesNearTaps(phone, screen))
                          .findFirst()
                          .map(button -> small(screen, button.label(), button.box())));
      if (fault.isPresent()) {
        return fault.get().shows(screen.moment(), screen.scene(), "The controls");
      }
      controls += screen.all(Part.Kind.CONTROL).size() + DrawnButton.on(screen).size();
    }
    if (inspection.play().isEmpty()) {
      return PlayChecks.unreached(game);
    }
    Optional<Finding> deaf = staysUnheard(phone, inspection.play().get());
    if (deaf.isPresent()) {
      return deaf.get();
    }
    return controls == 0
        ? Finding.notOffered("The game shows no buttons.")
        : Finding.pass("Each control is at least %d px, and nothing covers it.", FINGER)
            .shows(inspection.play().get().moment(), Mobile.PLAY, "In play")
            .shows(inspection.title().moment(), Mobile.TITLE, "The title");
  }

  /** A countdown may lie over the controls at first, so one that is in doubt gets a second look. */
  private static Optional<Finding> staysUnheard(Game phone, Screen play) {
    List<Box> doubtful = unheard(play).map(Part::box).toList();
    Idling idling = Idling.of(phone);
    if (doubtful.isEmpty() || idling.frames().isEmpty()) {
      return Optional.empty();
    }
    // Some way before any ending, whose layer may come before its words.
    Frame late = idling.frames().get(idling.frames().size() * 3 / 4);
    Moment moment = idling.recording().moment(late.tick());
    return unheard(new Screen(moment, phone.stage().rewind(moment).survey(), Mobile.PLAY))
        .filter(control -> doubtful.contains(control.box()))
        .findFirst()
        .map(
            control ->
                Finding.fail("“%s” shows in play, but touches do not reach it.", control.text())
                    .shows(moment, Mobile.PLAY, "The controls"));
  }

  /** What is dimmed, or waits for a game to begin or end, is out of use on purpose. */
  private static Stream<Part> unheard(Screen screen) {
    return screen.all(Part.Kind.CONTROL).stream()
        .filter(control -> control.unheard() && !leadsIn(control))
        .filter(
            control ->
                screen.frame().marks().stream()
                    .anyMatch(
                        mark ->
                            mark.kind() == Mark.Kind.CONTROL
                                && mark.box().holdsCentreOf(control.box())
                                && mark.alpha() * (100 - mark.cover()) >= UNDIMMED));
  }

  /** Whether it is a button on the way into the game. */
  static boolean leadsIn(Part control) {
    return Stream.of(Words.START, Words.CREDIT, Words.RESTART, Words.RESUME)
        .anyMatch(words -> words.in(control.text()));
  }

  /** A layer over most of the play area puts the controls beneath it out of use on purpose. */
  private static Optional<Finding> fault(Screen screen, Part control) {
    if (control.coveredBy() > 0) {
      return control.coveredBy() < PlayArea.of(screen.frame()).area() / 2
          ? Optional.of(
              Finding.fail("Something covers “%s”, and takes its touches.", control.text()))
          : Optional.empty();
    }
    if (isUnderABar(screen.frame(), control.box())) {
      return Optional.of(Finding.fail("Something covers “%s”.", control.text()));
    }
    return isSmall(screen, control.box())
        ? Optional.of(small(screen, control.text(), control.box()))
        : Optional.empty();
  }

  /** A bar may hide a control, and let its touches through. */
  private static boolean isUnderABar(Frame frame, Box control) {
    List<Mark> above =
        frame.marks().stream()
            .dropWhile(
                mark ->
                    mark.kind() != Mark.Kind.CONTROL
                        || mark.visible()
                        || !control.holdsCentreOf(mark.box()))
            .filter(mark -> mark.is(Mark.Flag.LAYER) && mark.box().holdsCentreOf(control))
            .filter(mark -> mark.box().area() > 2 * control.area())
            .toList();
    return !above.isEmpty()
        && above.stream().allMatch(bar -> bar.box().area() < PlayArea.of(frame).area() / 2);
  }

  private static boolean isSmall(Screen screen, Box box) {
    return Math.round(screen.displayed(box.shortSide())) < FINGER;
  }

  private static Finding small(Screen screen, String label, Box box) {
    return Finding.fail(
        "%s is only %.0f by %.0f px.",
        label.isEmpty() ? "A button" : "“" + label + "”",
        screen.displayed(box.width()),
        screen.displayed(box.height()));
  }
}
