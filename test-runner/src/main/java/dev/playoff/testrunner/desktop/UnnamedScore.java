package dev.playoff.testrunner.desktop;

import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import java.util.Collections;
import java.util.List;

/** In a genre that has other counters too, a number with no label need not be the score. */
final class UnnamedScore {
  private static final List<Words> OTHER_LABELS =
      List.of(Words.TALLY, Words.COINS, Words.LIVES, Words.STAGE, Words.ROUND, Words.CREDITS);

  private UnnamedScore() {}

  /** The figures that stay on screen, and are not known to count something else. */
  static List<Figure> candidates(List<Frame> play) {
    Frame middle = play.get(play.size() / 2);
    return Figure.all(middle).stream()
        .filter(figure -> figure.standsIn(play))
        .filter(figure -> !figure.word().matches("k?m") && !Words.RECORD.in(figure.word()))
        .filter(
            figure ->
                OTHER_LABELS.stream().noneMatch(label -> figure.isLabelled(List.of(middle), label)))
        .toList();
  }

  /** Whether it has no word but one for points, and rises. */
  static boolean isScoreLike(Figure figure, List<Frame> play) {
    List<Double> values = figure.in(play);
    return figure.word().matches("[점点分]?") && Collections.max(values) > values.get(0);
  }
}
