package dev.playoff.core.fault;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The mend for a name that is not among the known ones. */
public final class Suggestion {
  private static final int MOST_LISTED = 20;

  private Suggestion() {}

  /** "Did you mean ...?" if a known name is close, else a list of the known names. */
  public static String among(String given, Collection<String> known) {
    return known.stream()
        .filter(name -> distance(given, name) <= Math.max(2, given.length() / 3))
        .min(Comparator.comparingInt(name -> distance(given, name)))
        .map(name -> "Did you mean '" + name + "'?")
        .orElseGet(
            () ->
                "Choose from: "
                    + known.stream().sorted().limit(MOST_LISTED).collect(Collectors.joining(", "))
                    + (known.size() > MOST_LISTED ? ", ..." : "."));
  }

  private static int distance(String first, String second) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(first.toLowerCase(Locale.ROOT), second.toLowerCase(Locale.ROOT));
  }
}
