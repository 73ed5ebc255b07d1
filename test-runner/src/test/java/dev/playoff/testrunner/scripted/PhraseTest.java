package dev.playoff.testrunner.scripted;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhraseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Score: 1        | SCORE :1 Lives 3 | true
          Score: 1        | Score: 10        | false
          Score: 1        | Score: 1.5       | false
          5               | Total: -5        | false
          5               | 0.5              | false
          5               | It is 5.         | true
          12              | 1 2              | false
          valid           | Invalid          | false
          Add             | Address          | false
          점수            | 최고점수는       | true
          Score <number>  | score 1,200      | true
          Score <number>  | Score NaN        | false
          (1+2)           | ( 1 + 2 )        | true
          """)
  void spacingAndCaseAreFreeButWordsAndNumbersAreWhole(String phrase, String page, boolean found) {
    assertThat(new Phrase(phrase).isIn(page)).isEqualTo(found);
  }
}
