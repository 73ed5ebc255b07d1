package dev.playoff.testrunner.perception;

import static dev.playoff.testrunner.perception.Screens.centred;
import static dev.playoff.testrunner.perception.Screens.frame;
import static dev.playoff.testrunner.perception.Screens.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.recording.Mark;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndingTest {
  private static final Mark HELP = text("R restarts after game over", 10, 580, 12);
  private static final Ending ENDING = Ending.after(List.of(frame(12, HELP), frame(24, HELP)));

  @ParameterizedTest
  @ValueSource(strings = {"GAME OVER", "G A M E O V E R", "You died", "게임 오버", "游戏结束", "ゲームオーバー"})
  void plainWordsEndAGame(String words) {
    assertThat(ENDING.in(frame(99, HELP, centred(words, 250, 40)))).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"CONTINUE?", "Continue 9", "이어서 하시겠습니까?", "继续游戏？", "コンティニュー？"})
  void offerToContinueEndsAGameByItself(String words) {
    assertThat(ENDING.in(frame(99, HELP, centred(words, 250, 40)))).isPresent();
  }

  @Test
  void helpThatNamesTheEndIsNoEnding() {
    assertThat(ENDING.in(frame(99, HELP, text("Score: 5", 10, 10, 16)))).isEmpty();
  }

  @Test
  void anyHeadlineWithAnOfferOfAnotherGameIsAnEnding() {
    assertThat(
            ENDING.in(
                frame(99, centred("The dragon sleeps", 250, 40), centred("Try again", 330, 18))))
        .map(Line::text)
        .contains("The dragon sleeps");
  }

  @Test
  void pauseMenuAndBreakBetweenStagesAreNoEndings() {
    assertThat(ENDING.in(frame(99, centred("PAUSED", 250, 40), centred("Restart", 330, 18))))
        .isEmpty();
    assertThat(
            ENDING.in(
                frame(
                    99,
                    centred("Stage clear", 250, 40),
                    centred("Press Space to continue", 330, 18))))
        .isEmpty();
  }
}
