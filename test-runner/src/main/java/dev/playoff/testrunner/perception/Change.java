package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one frame differs from another. Fading and CSS decoration make no difference.
 *
 * @param gone the marks that only the first has
 * @param come the marks that only the second has
 */
public record Change(List<Mark> gone, List<Mark> come) {
  private record Place(Mark.Look look, Box box) {}

  public static Change between(Frame first, Frame second) {
    return new Change(only(first, second), only(second, first));
  }

  private static List<Mark> only(Frame frame, Frame other) {
    if (frame.marks().equals(other.marks())) {
      return List.of();
    }
    Set<Place> shared = new HashSet<>(other.marks().size() * 2);
    other.marks().forEach(mark -> shared.add(new Place(mark.look(), mark.box())));
    return frame.marks().stream()
        .filter(
            mark ->
                mark.graphic() || (mark.kind() == Mark.Kind.TEXT && !mark.is(Mark.Flag.LOOPING)))
        .filter(mark -> !shared.contains(new Place(mark.look(), mark.box())))
        .toList();
  }

  public boolean none() {
    return gone.isEmpty() && come.isEmpty();
  }

  /** The graphics that are somewhere else now, as opposed to blinking, pulsing or new. */
  public Stream<Mark> moved() {
    Map<Integer, List<Mark>> before =
        gone.stream().filter(Mark::graphic).collect(Collectors.groupingBy(Mark::shape));
    return come.stream()
        .filter(
            mark -> mark.graphic() && hasMoved(mark, before.getOrDefault(mark.shape(), List.of())));
  }

  private boolean hasMoved(Mark mark, List<Mark> sameShape) {
    boolean replacesAnother =
        gone.stream().anyMatch(old -> old.graphic() && old.box().distance(mark.box()) < 1.5);
    // In a grid, a piece moves by cells changing their colour.
    return sameShape.stream()
        .anyMatch(
            old ->
                old.box().distance(mark.box()) >= 1.5
                    && (!replacesAnother || (old.colour() == mark.colour() && swapsColours())));
  }

  private boolean swapsColours() {
    Set<Integer> colours = gone.stream().map(Mark::colour).collect(Collectors.toSet());
    return come.stream().map(Mark::colour).distinct().filter(colours::contains).count() >= 2;
  }
}
