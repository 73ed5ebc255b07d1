package dev.playoff.testrunner.recording;

import java.util.List;

/**
 * What was on screen after a tick.
 *
 * @param marks in the order of painting
 * @param loops how many timers and frame requests the game had waiting
 */
public record Frame(int tick, List<Mark> marks, int loops, Viewport viewport) {
  private static final Viewport DESKTOP = Viewport.of(Device.DESKTOP);

  /** On the desktop. */
  public Frame(int tick, List<Mark> marks, int loops) {
    this(tick, marks, loops, DESKTOP);
  }

  /** The part of the page that shows without scrolling. */
  public Box window() {
    return viewport.window();
  }
}
