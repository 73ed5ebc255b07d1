package dev.playoff.testrunner.twins;

import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Recording;
import java.util.List;
import java.util.Map;

/**
 * Two runs with the same seed, whose inputs are the same up to a tick. Whatever differs after it,
 * the extra input has caused.
 */
public record Twins(Recording idle, Recording active, int from, int to) {
  /** The ticks that both have looked at since they parted. */
  public List<Integer> ticks() {
    return active.frames(from + 1, to).stream()
        .map(Frame::tick)
        .filter(tick -> idle.at(tick).tick() == tick)
        .toList();
  }

  public Change at(int tick) {
    return Change.between(idle.at(tick), active.at(tick));
  }

  public boolean differ() {
    return ticks().stream().anyMatch(tick -> !at(tick).none());
  }

  public Map<Mark.Look, Offset> offsetsAt(int tick) {
    return Offset.between(idle.at(tick), active.at(tick));
  }
}
