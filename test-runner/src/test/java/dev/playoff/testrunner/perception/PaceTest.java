package dev.playoff.testrunner.perception;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.recording.Frame;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaceTest {
  /** A red piece falls beside a preview. */
  private static List<Frame> falling(int pixelsALook, int previewColour) {
    return IntStream.range(0, 10)
        .mapToObj(
            look ->
                Screens.frame(
                    12 * look,
                    Screens.block(1, 100, pixelsALook * look, 30),
                    Screens.block(previewColour, 400, 50, 30)))
        .toList();
  }

  @Test
  void secondTimerThatOftenFiresInTheSameLookDoublesThePace() {
    int[] rows = {0, 1, 2, 2, 4, 4, 5, 6, 6, 8, 8};
    List<Frame> twice = rows(look -> rows[look]);

    assertThat(Pace.speedUp(rows(look -> look * 2 / 5), twice, true)).contains(2.0);
  }

  private static List<Frame> rows(IntUnaryOperator row) {
    return IntStream.rangeClosed(0, 10)
        .mapToObj(
            look -> Screens.frame(12 * look, Screens.block(1, 100, 30 * row.applyAsInt(look), 30)))
        .toList();
  }

  @Test
  void previewInThePiecesColourDoesNotChangeItsPace() {
    assertThat(Pace.speedUp(falling(10, 1), falling(10, 2), true)).isEmpty();
    assertThat(Pace.speedUp(falling(10, 2), falling(20, 1), true)).contains(2.0);
  }
}
