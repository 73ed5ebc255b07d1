package dev.playoff.judge.subject;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
  @ParameterizedTest
  @CsvSource({
    "The item has been deleted, Tap Delete, true",
    "The cart has one item, Tap Buy, true",
    "The item is no longer shown, Tap Delete, true",
    "아이템이 삭제되어 있다, 삭제 클릭, true",
    "The player moved left, '', true",
    "Score increased, '', true",
    "The score goes\u00a0up, '', true",
    "The score was reset, '', true",
    "The shop shows a sword, Tap Shop, false",
    "Advanced settings and a Reset button are shown, Tap Menu, false"
  })
  void anOutcomeIsAnActionInAnyTense(String criterion, String steps, boolean action) {
    assertThat(Wording.isAction(criterion, steps)).isEqualTo(action);
  }
}
