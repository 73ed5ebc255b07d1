package dev.playoff.testrunner.recording;

import java.util.Locale;

/** The game's time is counted in frames of a 60 Hz display. */
public final class Ticks {
  public static final int SECOND = 60;

  private Ticks() {}

  public static String inWords(int ticks) {
    return String.format(Locale.ROOT, "%.1f s", (double) ticks / SECOND).replace(".0 ", " ");
  }
}
