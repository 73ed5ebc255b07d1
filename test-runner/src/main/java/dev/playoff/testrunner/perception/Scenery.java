package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What moves on a screen where nobody plays, such as the clouds behind a title. */
public final class Scenery {
  private final Set<Sort> sorts;

  /** Clouds come in all sizes, so a drawn thing goes by its colour, and a picture by its source. */
  private record Sort(Mark.Kind kind, int trait) {
    Sort(Mark mark) {
      this(mark.kind(), mark.kind() == Mark.Kind.IMAGE ? mark.shape() : mark.colour());
    }
  }

  public Scenery(List<Frame> screen) {
    sorts = Motion.movers(screen).map(Sort::new).collect(Collectors.toSet());
  }

  /** Whether these frames show no motion but the scenery's. */
  public boolean explains(List<Frame> frames) {
    return Motion.movers(frames).allMatch(this::has);
  }

  public boolean has(Mark mark) {
    return sorts.contains(new Sort(mark));
  }
}
