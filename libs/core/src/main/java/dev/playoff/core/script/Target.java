package dev.playoff.core.script;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A step points at a text on the page, or else at a place in the window, such as "50% 80%". */
public final class Target {
  private static final String PERCENT = "(\\d{1,9}(?:\\.\\d+)?)\\s*%";
  private static final Pattern PLACE = Pattern.compile(PERCENT + "[\\s,]*" + PERCENT);

  /** In parts of the window's width and height. */
  public record Place(double across, double down) {}

  private Target() {}

  /** Empty for a text. */
  public static Optional<Place> place(String target) {
    Matcher place = PLACE.matcher(target.strip());
    return place.matches()
        ? Optional.of(
            new Place(
                Double.parseDouble(place.group(1)) / 100, Double.parseDouble(place.group(2)) / 100))
        : Optional.empty();
  }
}
