package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The wave or stage number through one game, and the boss stages that were announced. */
final class Waves {
  /** Longer than a banner stays up. */
  private static final int LASTING = 4 * Ticks.SECOND;

  private final Set<String> furniture;
  private final NavigableMap<Integer, Integer> numbers = new TreeMap<>();
  private final NavigableMap<Integer, Integer> bosses = new TreeMap<>();
  private final Map<String, Set<Integer>> headlines = new HashMap<>();
  private Optional<Words> label = Optional.empty();
  private int seenUpTo;
  private int earlierWaves;

  /**
   * @param opening what is said here about bosses is help
   */
  Waves(List<Frame> opening) {
    furniture = Signs.wordingsIn(opening);
  }

  /** Frames that it has already been shown are passed over. */
  Waves follow(List<Frame> frames) {
    for (Frame frame : frames) {
      if (frame.tick() > seenUpTo) {
        seenUpTo = frame.tick();
        read(frame);
      }
    }
    return this;
  }

  private void read(Frame frame) {
    Frame counters =
        new Frame(
            frame.tick(),
            frame.marks().stream()
                .filter(mark -> !mark.text().isEmpty() && !isAside(mark))
                .toList(),
            0);
    for (Words words :
        label.filter(Words.WAVE::equals).map(List::of).orElse(List.of(Words.WAVE, Words.LEVEL))) {
      OptionalDouble number = number(counters, words);
      if (number.isPresent()) {
        if (label.filter(other -> other != words).isPresent()) {
          numbers.clear();
        }
        label = Optional.of(words);
        numbers.put(frame.tick(), (int) number.getAsDouble());
        break;
      }
    }
    for (Line line : Line.in(frame)) {
      if (line.control() || furniture.contains(line.wording())) {
        continue;
      }
      if (line.says(Words.BOSS) && !line.says(Words.NOT_NOW)) {
        bosses.putIfAbsent(latest(), frame.tick());
      } else if (Signs.isHeadline(line)) {
        headlines.computeIfAbsent(line.wording(), wording -> new HashSet<>()).add(latest());
      }
    }
  }

  /** Where a stage is made of waves, they are counted on from one stage to the next. */
  private OptionalDouble number(Frame counters, Words words) {
    List<Figure> stages = Figure.labelled(counters, Words.STAGE);
    Optional<Figure> wave =
        Stream.concat(
                Figure.labelled(counters, words).stream(),
                Figure.all(counters).stream().filter(figure -> words.in(figure.word())))
            .filter(figure -> !stages.contains(figure))
            .findFirst();
    if (stages.isEmpty() || wave.isEmpty()) {
      return Counter.labelled(counters, words).map(Counter::value).orElse(OptionalDouble.empty());
    }
    if (stages.get(0).value() > 1 && earlierWaves + wave.get().value() < latest()) {
      earlierWaves = latest();
    }
    return OptionalDouble.of(earlierWaves + wave.get().value());
  }

  /** A button names the wave to come, and help names the boss's. */
  private boolean isAside(Mark mark) {
    String text = mark.text();
    return mark.kind() == Mark.Kind.CONTROL
        || (Words.BOSS.in(text) && Words.NOT_NOW.in(text))
        || (Words.CALL.in(text) && text.length() < 24);
  }

  boolean areNumbered() {
    return !numbers.isEmpty();
  }

  int latest() {
    return numbers.isEmpty() ? 0 : numbers.lastEntry().getValue();
  }

  /** The first tick of the first wave, which is not the wait before it. */
  Optional<Integer> first() {
    return numbers.keySet().stream().filter(tick -> numberAt(tick) >= 1).findFirst();
  }

  int numberAt(int tick) {
    return numbers.getOrDefault(tick, 0);
  }

  /** The first tick from which the number stays above that of the first wave. */
  Optional<Integer> rise() {
    return first()
        .map(this::numberAt)
        .flatMap(
            start ->
                numbers.descendingKeySet().stream()
                    .takeWhile(tick -> numberAt(tick) > start)
                    .reduce((later, earlier) -> earlier))
        .filter(tick -> seenUpTo - tick >= LASTING);
  }

  /**
   * The tick of each announcement, by wave. One that begins in the break before its wave, or lasts
   * into the next, counts once.
   */
  NavigableMap<Integer, Integer> bosses() {
    NavigableMap<Integer, Integer> apart = new TreeMap<>(bosses);
    apart.keySet().removeIf(wave -> bosses.containsKey(wave - 1) && !bosses.containsKey(wave - 2));
    return apart;
  }

  /** Whether this wave had a headline of its own, which may announce a boss by its name. */
  boolean singlesOut(int wave) {
    return headlines.values().stream()
        .anyMatch(
            waves -> waves.contains(wave) && waves.stream().allMatch(other -> other % wave == 0));
  }

  /** Whether some wave between these two passed with no word of a boss. */
  boolean hasPlainWave(int from, int to) {
    return bosses.subMap(from, to).size() < to - from;
  }

  /**
   * Whether the number climbs faster than any waves could come, as it does when each frame adds
   * one.
   */
  boolean races() {
    return first()
        .filter(tick -> latest() - numberAt(tick) >= Math.max(10, (seenUpTo - tick) / Ticks.SECOND))
        .isPresent();
  }
}
