package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Part;
import java.util.List;

/** A moment on the phone, with the layout behind it. */
record Screen(Moment moment, List<Part> parts, String scene) {
  /** The pixels by which an edge may stick out, for rounding and a border. */
  private static final int SLACK = 4;

  static Screen of(Play play, String scene) {
    return new Screen(play.photo(), play.survey(), scene);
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
