package dev.playoff.testrunner.perception;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the HUD shows the stage. A banner that comes and goes is not the HUD.
 *
 * @param figure with the number of the first stage
 */
public record StageNumber(Figure figure) {
  private static final int LASTING = Ticks.SECOND / 2;

  /** A stage, or else a level or the like, whose number shows for nearly all of this play. */
  public static Optional<StageNumber> find(List<Frame> play) {
    if (play.isEmpty()) {
      return Optional.empty();
    }
    List<Frame> late = play.subList(play.size() * 3 / 4, play.size());
    return Stream.of(Words.STAGE, Words.ROUND)
        .flatMap(label -> late.stream().flatMap(frame -> Figure.labelled(frame, label).stream()))
        .distinct()
        .toList()
        .stream()
        .filter(figure -> figure.in(play).size() * 5 >= play.size() * 3)
        .filter(figure -> figure.in(late).size() * 5 >= late.size() * 4)
        .findFirst()
        .map(
            figure ->
                new Figure(figure.word(), figure.order(), figure.in(play).get(0), figure.box()))
        .map(StageNumber::new);
  }

  /** Whether a frame shows a later stage than the first. */
  public boolean isUpIn(Frame frame) {
    return figure.in(frame).filter(stage -> stage > figure.value()).isPresent();
  }

  /** The first frame of a later stage, if the number then stays up. */
  public Optional<Frame> rise(List<Frame> frames) {
    List<Frame> later =
        Lists.reverse(frames).stream()
            .filter(frame -> figure.in(frame).isPresent())
            .takeWhile(this::isUpIn)
            .toList();
    return Streams.findLast(later.stream())
        .filter(first -> later.get(0).tick() - first.tick() >= LASTING);
  }
}
