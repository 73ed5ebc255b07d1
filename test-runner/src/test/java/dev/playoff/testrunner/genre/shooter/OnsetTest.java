package dev.playoff.testrunner.genre.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OnsetTest {
  @Test
  void rowsOfRandomSpeedAreHardlyEverCalledFaster() {
    Random dice = new Random(1);
    long fooled =
        IntStream.range(0, 200)
            .filter(
                game -> {
                  List<Double> rows = dice.doubles(60, 2, 4).boxed().toList();
                  return IntStream.range(8, 60)
                      .anyMatch(
                          now ->
                              Onset.exceeds(rows.subList(now - 4, now), rows.subList(0, now / 2)));
                })
            .count();

    assertThat(fooled).isLessThanOrEqualTo(1);
  }

  @Test
  void smallStepInASteadySpeedIsClear() {
    assertThat(Onset.exceeds(List.of(2.2, 2.21, 2.19), List.of(2.0, 2.01, 1.99, 2.0))).isTrue();
    assertThat(Onset.exceeds(List.of(2.0, 2.0, 2.0), List.of(2.0, 2.0, 2.0))).isFalse();
  }
}
