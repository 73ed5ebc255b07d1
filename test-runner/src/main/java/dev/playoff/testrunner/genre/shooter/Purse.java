package dev.playoff.testrunner.genre.shooter;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The counter of the coins that are picked up, which is never that of an arcade's credits.
 *
 * @param named whether the screen calls it that, and does not just show a number
 */
record Purse(Sky sky, Function<Frame, Optional<Counter>> reader, boolean named) {
  /** A coin may fly to the counter before it counts. */
  private static final int DELAY = 18;

  /** Keyed by identity. Three checks read the same frames, again and again as a flight grows. */
  private static final LoadingCache<List<Mark>, Optional<Counter>> LABELLED =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(Purse::labelled));

  /** The counter with a coin's name; else each number that stands by itself. */
  static List<Purse> candidates(Sky sky) {
    if (sky.frames().isEmpty()) {
      return List.of();
    }
    Frame sample = sky.frames().get(sky.frames().size() / 2);
    if (LABELLED.getUnchecked(sample.marks()).isPresent()) {
      return List.of(new Purse(sky, frame -> LABELLED.getUnchecked(frame.marks()), true));
    }
    return Counter.alone(sample).stream()
        .limit(6)
        .map(first -> new Purse(sky, frame -> Counter.at(frame, first.box()), false))
        .toList();
  }

  private static Optional<Counter> labelled(List<Mark> marks) {
    List<Mark> words =
        marks.stream()
            .filter(mark -> !mark.text().isEmpty() && mark.kind() != Mark.Kind.CONTROL)
            .filter(
                mark ->
                    !Words.CREDIT.in(mark.text())
                        || !Words.COINS.in(mark.text())
                        || mark.text().length() > 20)
            .filter(mark -> !mark.text().startsWith("+"))
            .toList();
    return Counter.labelled(new Frame(0, words, 0), Words.COINS);
  }

  /** 0 where it cannot be read. */
  double rise(int from, int to) {
    double rise = value(to) - value(from);
    return Double.isNaN(rise) ? 0 : rise;
  }

  private double value(int tick) {
    Frame frame = sky.recording().at(Math.min(tick, sky.tick()));
    return reader
        .apply(frame)
        .map(counter -> counter.value().orElse(Double.NaN))
        .orElse(Double.NaN);
  }

  /** By how much it rose when this drop was picked up. */
  double riseAt(Flyer drop) {
    return rise(drop.lastSeen() - Sky.LOOK, drop.lastSeen() + DELAY);
  }

  /**
   * Whether it rises, and seldom unless something has just reached the ship. Kills and pickups may
   * keep in step, but a counter of kills has risen before the first pickup.
   */
  boolean countsPickups() {
    List<Flyer> drops =
        Loot.taken(sky.flyers()).stream()
            .filter(drop -> drop.body().box().longSide() >= 9)
            .toList();
    List<Frame> frames = sky.frames().subList(0, Math.min(400, sky.frames().size()));
    List<Integer> rises =
        IntStream.range(1, frames.size())
            .filter(index -> rise(frames.get(index - 1).tick(), frames.get(index).tick()) > 0)
            .mapToObj(index -> frames.get(index).tick())
            .filter(tick -> tick < sky.tick() - DELAY)
            .toList();
    long stray =
        rises.stream()
            .filter(
                tick ->
                    drops.stream()
                        .noneMatch(
                            drop -> tick >= drop.lastSeen() && tick <= drop.lastSeen() + DELAY))
            .count();
    int firstPickup = drops.stream().mapToInt(Flyer::lastSeen).min().orElse(0);
    return !rises.isEmpty()
        && rises.get(0) >= firstPickup - Sky.LOOK
        && stray <= rises.size() * (named ? 0.4 : 0.15);
  }
}
