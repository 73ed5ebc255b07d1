package dev.playoff.core.fault;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The mend for a name that is not among the known ones. */
public final class Suggestion {
  private static final int MOST_LISTED = 20;

  private Suggestion() {}

  /** "Did you mean ...?" if a known name is close, else a list of the known names. */
  public static String among(String given, Collection<String> known) {
    LevenshteinDistance close = new LevenshteinDistance(Math.max(2, given.length() / 3));
    String typed = given.toLowerCase(Locale.ROOT);
    ToIntFunction<String> distance = name -> close.apply(typed, name.toLowerCase(Locale.ROOT));
    return known.stream()
        .filter(name -> distance.applyAsInt(name) >= 0)
        .min(Comparator.comparingInt(distance))
        .map(name -> "Did you mean '" + name + "'?")
        .orElseGet(
            () ->
                "Choose from: "
                    + known.stream().sorted().limit(MOST_LISTED).collect(Collectors.joining(", "))
                    + (known.size() > MOST_LISTED ? ", ..." : "."));
  }
}
