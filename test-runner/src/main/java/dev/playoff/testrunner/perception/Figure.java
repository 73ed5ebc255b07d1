package dev.playoff.testrunner.perception;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Any number on screen. It is known again by its place and by the word beside it, whatever that
 * word means.
 *
 * @param word the last before it in its line, else the first after it
 * @param order how many numbers before it in the line have the same word
 * @param box that of its line
 */
public record Figure(String word, int order, double value, Box box) {
  private static final Pattern NUMBER =
      Pattern.compile("((?<![^\\s:：])[-−])?(\\d+(?:,\\d{3})*(?:\\.\\d+)?)");
  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  /** How far a line may shift, as a centred panel does when its text changes. */
  private static final int SHIFT = 80;

  /** A number with no word has nothing but its place, which a screen's shaking moves a little. */
  private static final int SHAKE = 8;

  private static final LoadingCache<List<Line>, List<Figure>> READ =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(Figure::read));

  /** All that a frame shows. */
  public static List<Figure> all(Frame frame) {
    return READ.getUnchecked(Line.in(frame));
  }

  /** Those that any of the frames shows, each as it was first seen. */
  public static List<Figure> all(List<Frame> frames) {
    List<Figure> known = new ArrayList<>();
    for (Frame frame : frames) {
      known.addAll(
          all(frame).stream().filter(figure -> known.stream().noneMatch(figure::isSame)).toList());
    }
    return known;
  }

  /** Those that stand with a label. */
  public static List<Figure> labelled(Frame frame, Words label) {
    return Counter.allLabelled(frame, label).stream()
        .flatMap(
            counter ->
                all(frame).stream()
                    .filter(figure -> figure.box.equals(counter.box()))
                    .filter(figure -> counter.value().equals(OptionalDouble.of(figure.value)))
                    .min(Comparator.comparing(figure -> !label.in(figure.word + "1")))
                    .stream())
        .distinct()
        .toList();
  }

  private static List<Figure> read(List<Line> lines) {
    List<Figure> figures = new ArrayList<>();
    for (Line line : lines) {
      List<String> used = new ArrayList<>();
      Matcher number = NUMBER.matcher(line.text());
      for (int from = 0; number.find(); from = number.end()) {
        String after = line.text().substring(number.end());
        String word =
            Streams.findLast(words(line.text().substring(from, number.start())))
                .or(() -> words(after).findFirst())
                .orElse("");
        double size = Double.parseDouble(number.group(2).replace(",", ""));
        figures.add(
            new Figure(
                word,
                Collections.frequency(used, word),
                number.group(1) == null ? size : -size,
                line.box()));
        used.add(word);
      }
    }
    return figures;
  }

  /** "1 credit" becomes "2 credits". */
  private static Stream<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT).replaceAll("(?<=..)s$", ""));
  }

  /** Whether the other is this one at another time. */
  public boolean isSame(Figure other) {
    return word.equals(other.word)
        && order == other.order
        && box.gap(other.box) < (word.isEmpty() ? SHAKE : SHIFT);
  }

  /** Its value in a frame, if it shows there. */
  public Optional<Double> in(Frame frame) {
    return all(frame).stream()
        .filter(this::isSame)
        .min(Comparator.comparingDouble(other -> box.distance(other.box)))
        .map(Figure::value);
  }

  /** Its value in each of the frames that shows it. */
  public List<Double> in(List<Frame> frames) {
    return frames.stream().flatMap(frame -> in(frame).stream()).toList();
  }

  /** Whether it keeps its place, as a figure of the HUD does and an enemy's hit points do not. */
  public boolean standsIn(List<Frame> frames) {
    long there =
        frames.stream()
            .filter(
                frame ->
                    all(frame).stream()
                        .anyMatch(other -> isSame(other) && other.box.y() == box.y()))
            .count();
    return there * 3 >= frames.size() * 2L;
  }

  /** Its last value in some frames, since it may blink. */
  public Optional<Integer> lastIn(List<Frame> frames) {
    return Lists.reverse(frames).stream()
        .flatMap(frame -> in(frame).stream())
        .findFirst()
        .map(Double::intValue);
  }

  /** Whether it stands with such a label in any of the frames. */
  public boolean isLabelled(List<Frame> frames, Words label) {
    return frames.stream()
        .anyMatch(frame -> labelled(frame, label).stream().anyMatch(this::isSame));
  }
}
