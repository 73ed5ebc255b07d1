package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Part;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Rematch;
import java.util.List;
import java.util.Optional;

/** A moment on the phone, with the layout behind it. */
record Screen(Moment moment, List<Part> parts, String scene) {
  /** The pixels by which an edge may stick out, for rounding and a border. */
  private static final int SLACK = 4;

  static Screen of(Play play, String scene) {
    return new Screen(play.photo(), play.survey(), scene);
  }

  /** The end screen, if touch play reaches one. Its layout costs a replay. */
  static Optional<Screen> atTheEnd(Game game) {
    record End(Optional<Screen> screen) {}
    return game.once(
            End.class,
            () ->
                new End(
                    TouchPlay.careless(game)
                        .rematch()
                        .map(Rematch::endScreen)
                        .map(
                            end ->
                                new Screen(
                                    end,
                                    end.frame().marks().stream()
                                            .anyMatch(mark -> mark.kind() == Mark.Kind.CONTROL)
                                        ? game.stage().rewind(end).survey()
                                        : List.of(),
                                    Mobile.END))))
        .screen();
  }

  Frame frame() {
    return moment.frame();
  }

  List<Part> all(Part.Kind kind) {
    return parts.stream().filter(part -> part.kind() == kind).toList();
  }

  /** A length on the page, as the phone displays it. */
  double displayed(double length) {
    return length * frame().viewport().scale();
  }

  /** Whether all of a box shows without scrolling. */
  boolean holds(Box box) {
    return frame().window().grown(SLACK, SLACK).overlap(box) == box.area();
  }
}
