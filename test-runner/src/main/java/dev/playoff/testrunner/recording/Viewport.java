package dev.playoff.testrunner.recording;

/**
 * How a page lies on the screen. Lengths are in the page's CSS pixels, as those of marks are.
 *
 * @param width of the part that shows without scrolling
 * @param scale the screen's pixels for one of the page's: below 1 where a phone has shrunk it
 * @param layoutWidth the width that the page was laid out for
 * @param pageWidth as far as it can be scrolled
 */
public record Viewport(int width, int height, double scale, int layoutWidth, int pageWidth) {
  /** A page that fills the screen exactly. */
  public static Viewport of(Device device) {
    Box screen = device.screen();
    return new Viewport(screen.width(), screen.height(), 1, screen.width(), screen.width());
  }

  public Box window() {
    return new Box(0, 0, width, height);
  }
}
