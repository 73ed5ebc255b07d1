package dev.playoff.testrunner.perception;

import static dev.playoff.testrunner.perception.Screens.frame;
import static dev.playoff.testrunner.perception.Screens.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CounterTest {
  private static Optional<String> score(Mark... marks) {
    return Counter.labelled(frame(0, marks), Words.SCORE).map(Counter::shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Score: 1,250                  | 1,250
          SCORE 000120                  | 000120
          Best score: 900  Score: 12    | 12
          HI-SCORE 5000 SCORE 30        | 30
          Lives: 3 Score: 40 Level: 2   | 40
          Score - 15                    | 15
          Score: -17922409131           | -17922409131
          Score: NaN                    | NaN
          SCORE 000NaN                  | 000NaN
          SCORE 000-17                  | 000-17
          120 pts                       | 120
          점수 70점                      | 70
          最高分：99 得分：5              | 5
          スコア 300                     | 300
          """)
  void scoreIsReadFromItsLine(String line, String shown) {
    assertThat(score(text(line, 10, 10, 16))).contains(shown);
  }

  @Test
  void scoreIsReadBeneathItsLabelAndNotBeneathTheRecord() {
    assertThat(
            score(
                text("HIGH SCORE", 10, 10, 12),
                text("900", 10, 26, 16),
                text("SCORE", 10, 60, 12),
                text("35", 10, 76, 16)))
        .contains("35");
  }

  @ParameterizedTest
  @ValueSource(strings = {"000NaN", "0undefined", "000-17", "Infinity", "1e999"})
  void nonsenseHasNoValue(String shown) {
    assertThat(new Counter(shown, Box.WINDOW).value()).isEmpty();
  }

  @Test
  void partOfAWholeIsReadBeneathItsLabel() {
    Frame panel =
        frame(0, text("150", 10, 0, 16), text("WAVE", 10, 20, 12), text("2 / 10", 10, 36, 16));

    assertThat(Counter.labelled(panel, Words.WAVE)).map(Counter::shown).contains("2");
  }

  @Test
  void recordAloneIsNoScore() {
    assertThat(score(text("최고 점수: 500", 10, 10, 16))).isEmpty();
  }

  @Test
  void shadowedTextIsReadOnce() {
    assertThat(score(text("Score:", 10, 10, 16), text("11", 64, 12, 16), text("11", 62, 10, 16)))
        .contains("11");
  }

  @Test
  void livesAreANumberOrARowOfHearts() {
    assertThat(Counter.lives(frame(0, text("Lives: 2", 0, 0, 16)))).hasValue(2);
    assertThat(Counter.lives(frame(0, text("♥♥♥", 0, 0, 16)))).hasValue(3);
  }
}
