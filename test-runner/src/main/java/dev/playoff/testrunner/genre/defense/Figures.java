package dev.playoff.testrunner.genre.defense;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.recording.Frame;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every number on a screen, so that the money can be known by its being spent. */
final class Figures {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(?:,\\d{3})*(?:\\.\\d+)?");

  /**
   * Which number.
   *
   * @param rank among those of the same wording
   */
  record Place(String wording, int rank) {}

  private Figures() {}

  static Map<Place, Double> in(Frame frame) {
    Map<Place, Double> figures = new LinkedHashMap<>();
    Multiset<String> ranks = HashMultiset.create();

    for (Line line : Line.in(frame)) {
      String wording = line.wording() + " at " + line.box().y();
      numbersIn(line.text())
          .forEach(number -> figures.put(new Place(wording, ranks.add(wording, 1)), number));
    }
    return figures;
  }

  static Stream<Double> numbersIn(String text) {
    return NUMBER
        .matcher(text)
        .results()
        .map(found -> Double.valueOf(found.group().replace(",", "")));
  }

  static double at(Frame frame, Place place) {
    return in(frame).getOrDefault(place, Double.NaN);
  }

  /** A number that is lower than it was, and lower than in a twin where nothing was done. */
  static Optional<Place> spent(Frame before, Frame after, Frame twin) {
    return in(after).entrySet().stream()
        .filter(
            now ->
                now.getValue() < at(before, now.getKey())
                    && now.getValue() < at(twin, now.getKey()))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
