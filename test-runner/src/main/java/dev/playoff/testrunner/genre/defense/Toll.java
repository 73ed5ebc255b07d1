package dev.playoff.testrunner.genre.defense;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What a defence did to the enemies, against the undefended twin.
 *
 * @param enemies all that were seen while the twin lasted
 * @param vanished those that were gone well before the end of their way, and not in the twin too
 * @param kills those of them whose going left fewer on the field than in the twin
 */
record Toll(List<Track> enemies, List<Track> vanished, List<Track> kills) {
  private static final double SHORT_OF_THE_END = 0.85;
  private static final int GOAL = 80;

  static Toll of(Scouting twin, List<Frame> defended) {
    Predicate<Mark> hostile = twin.enemies();
    List<Frame> frames =
        defended.stream()
            .filter(frame -> frame.tick() <= twin.end() && frame.tick() % Runs.LOOK == 0)
            .toList();
    Field theirs = new Field(twin.area(), twin.scenery(), hostile).follow(twin.frames());
    Field ours = new Field(twin.area(), twin.scenery(), hostile).follow(frames);
    List<Track> unhindered = theirs.all().stream().filter(Track::hasMoved).toList();
    List<Track> enemies = ours.all().stream().filter(Track::hasMoved).toList();
    // The upper quartile, since crowded enemies are sometimes taken for each other.
    double[] ways =
        theirs.marchers().stream()
            .filter(theirs::hasLost)
            .mapToDouble(Field::length)
            .sorted()
            .toArray();
    double way =
        ways.length > 0
            ? ways[ways.length * 3 / 4]
            : unhindered.stream().mapToDouble(Field::length).max().orElse(0);
    int last = Streams.findLast(frames.stream()).orElse(twin.scenery()).tick();
    List<Track> vanished =
        enemies.stream()
            .filter(
                track ->
                    ours.hasLost(track)
                        && Field.marches(track)
                        && Field.length(track) < way * SHORT_OF_THE_END)
            .filter(track -> twin.area().grown(-8, -8).holdsCentreOf(track.last().box()))
            .filter(track -> enemies.stream().noneMatch(other -> continues(other, track)))
            .filter(
                track -> unhindered.stream().noneMatch(same -> same.last().equals(track.last())))
            .toList();
    List<Track> kills =
        vanished.stream()
            .filter(
                track -> !costsALife(frames, track.last().tick()) && !isAtTheGoal(track, theirs))
            .filter(
                track ->
                    IntStream.of(2, 3, 5)
                        .map(looks -> Math.min(last, track.last().tick() + looks * Runs.LOOK))
                        .allMatch(tick -> count(enemies, tick) < count(unhindered, tick)))
            .sorted(Comparator.comparingInt(track -> track.last().tick()))
            .toList();
    return new Toll(enemies, vanished, kills);
  }

  /** Whether a track is another one found again, after a flash or behind a tree. */
  private static boolean continues(Track later, Track earlier) {
    int gap = later.first().tick() - earlier.last().tick();
    return gap > 0
        && gap <= 5 * Runs.LOOK
        && Field.marches(later)
        && Field.length(earlier) > 60
        && later.first().box().distance(earlier.expectedAt(later.first().tick())) < 30;
  }

  /** Where ways differ in length, as to a base in the middle, only the place tells an arrival. */
  private static boolean isAtTheGoal(Track track, Field twin) {
    return twin.marchers().stream()
            .filter(twin::hasLost)
            .filter(other -> other.last().box().distance(track.last().box()) < GOAL)
            .count()
        >= 2;
  }

  private static boolean costsALife(List<Frame> frames, int tick) {
    List<Double> lives =
        frames.stream()
            .filter(frame -> frame.tick() >= tick && frame.tick() <= tick + Runs.LOOK)
            .map(Scouting::lives)
            .toList();
    return lives.size() == 2 && lives.get(1) < lives.get(0);
  }

  private static long count(List<Track> tracks, int tick) {
    return tracks.stream()
        .filter(track -> track.first().tick() <= tick && tick <= track.last().tick())
        .count();
  }

  boolean isDeadly() {
    return kills.size() >= 2;
  }
}
