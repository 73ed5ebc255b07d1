package dev.playoff.judge.review;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Range;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a reviewer's quote in what it was shown, whatever the spacing and the line it named. */
final class Quotes {
  private static final int SHORTEST = 8;
  private static final Pattern LINE_NUMBER = Pattern.compile("(?m)^\\s*\\d+\\| ?");

  /**
   * Where a quote really is.
   *
   * @param span among all the characters shown, so that two quotes of one passage overlap
   * @param prose whether all its words are in a document or in comments
   */
  record Place(String file, int line, Range<Integer> span, boolean prose) {}

  private record Start(String file, int line) {}

  private final String text;
  private final BitSet code = new BitSet();
  private final NavigableMap<Integer, Start> starts = new TreeMap<>();

  Quotes(List<Source> sources) {
    StringBuilder all = new StringBuilder();
    for (Source source : sources) {
      String running = CharMatcher.whitespace().removeFrom(source.code());
      for (int index = 0; index < running.length(); index++) {
        code.set(all.length() + index, Character.isLetter(running.charAt(index)));
      }
      for (Source.Line line : source.lines()) {
        starts.put(all.length(), new Start(source.path(), line.number()));
        all.append(CharMatcher.whitespace().removeFrom(line.text()));
      }
      // No quote has white space left in it, so none runs on into the next file.
      all.append('\n');
    }
    text = all.toString();
  }

  /**
   * Of several places, the one nearest to where the reviewer said, and a file before the diff that
   * repeats it. A scrap is found nowhere.
   *
   * @param counts the places that may be taken
   */
  Optional<Place> find(String quote, String file, int line, Predicate<Place> counts) {
    String wanted = CharMatcher.whitespace().removeFrom(LINE_NUMBER.matcher(quote).replaceAll(""));
    if (wanted.length() < SHORTEST || wanted.chars().noneMatch(Character::isLetter)) {
      return Optional.empty();
    }
    return Stream.iterate(
            text.indexOf(wanted), at -> at >= 0, at -> text.indexOf(wanted, at + wanted.length()))
        .map(
            at -> {
              Start start = requireNonNull(starts.floorEntry(at)).getValue();
              int end = at + wanted.length();
              return new Place(
                  start.file(),
                  start.line(),
                  Range.closedOpen(at, end),
                  code.get(at, end).isEmpty());
            })
        .filter(counts)
        .min(
            Comparator.comparing((Place place) -> place.file().equals(Facts.CHANGES))
                .thenComparing(place -> !place.file().equals(file))
                .thenComparingLong(place -> Math.abs((long) place.line() - line)));
  }
}
