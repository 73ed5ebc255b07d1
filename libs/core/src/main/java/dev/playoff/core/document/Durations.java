package dev.playoff.core.document;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people type and read them. */
public final class Durations {
  private static final Pattern PART =
      Pattern.compile(
          "\\G\\s*(\\d{1,9}(?:\\.\\d+)?)\\s*(ms|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])");

  private Durations() {}

  /** Reads {@code 90s}, {@code 15 min} or {@code 1h30m}. Only zero needs no unit. */
  public static Duration parse(String text) {
    String rest = text.strip().toLowerCase(Locale.ROOT);
    Matcher part = PART.matcher(rest);
    double millis = 0;
    int end = 0;
    while (part.find()) {
      millis += Double.parseDouble(part.group(1)) * unit(part.group(2)).toMillis();
      end = part.end();
    }
    if (!rest.equals("0") && (end == 0 || end < rest.length())) {
      throw new IllegalArgumentException("'" + text + "' is not a time such as 90s, 15m or 1h30m.");
    }
    return Duration.ofMillis(Math.round(millis));
  }

  /** Such as {@code 7:17} or {@code 1:02:03}. */
  public static String clock(Duration duration) {
    long seconds = Math.max(0, Math.round(duration.toMillis() / 1000.0));
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
        : String.format(
            Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }

  private static Duration unit(String word) {
    return switch (word.charAt(0)) {
      case 'h' -> Duration.ofHours(1);
      case 'm' -> word.equals("ms") ? Duration.ofMillis(1) : Duration.ofMinutes(1);
      default -> Duration.ofSeconds(1);
    };
  }
}
