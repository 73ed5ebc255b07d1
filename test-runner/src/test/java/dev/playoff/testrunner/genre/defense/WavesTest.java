package dev.playoff.testrunner.genre.defense;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WavesTest {
  private static final int WAVE = 10 * Ticks.SECOND;

  private final Recording run = new Recording(1);

  private static Frame frame(int tick, String... texts) {
    return new Frame(
        tick,
        IntStream.range(0, texts.length)
            .mapToObj(
                row ->
                    new Mark(
                        Mark.Kind.TEXT,
                        new Box(20 + row, 20 + row * 200, 300, 30),
                        0,
                        0,
                        100,
                        0,
                        0,
                        0,
                        texts[row]))
            .toList(),
        1);
  }

  /** Each wave opens with a banner for two seconds. */
  private Waves play(int last, IntFunction<String> counter, IntFunction<String> banner) {
    String help = "A boss comes every 4 waves";
    for (int tick = 30; tick < last * WAVE; tick += 30) {
      int wave = tick / WAVE + 1;
      run.add(
          frame(
              tick,
              tick % WAVE < 2 * Ticks.SECOND && wave > 1 ? banner.apply(wave) : "",
              counter.apply(wave),
              help));
      run.reach(tick);
    }
    return new Waves(List.of(frame(0, counter.apply(0), help))).follow(run.framesFrom(0));
  }

  private Verdict boss(int last, IntFunction<String> banner) {
    return BossCheck.judge(run, play(last, wave -> "Wave " + wave, banner), 4).verdict();
  }

  @Test
  void numberIsReadInFourLanguages() {
    for (String counter : List.of("Wave: %d/10", "%d 웨이브", "第 %d 波", "ステージ %d")) {
      assertThat(play(3, counter::formatted, wave -> "").latest()).as(counter).isEqualTo(3);
    }
  }

  @Test
  void wavesAreCountedOnThroughTheStagesThatTheyMakeUp() {
    IntFunction<String> hud =
        wave -> "Stage %d  Wave %d/3".formatted((wave + 2) / 3, (wave + 2) % 3 + 1);

    assertThat(play(5, hud, wave -> "").latest()).isEqualTo(5);
  }

  @Test
  void bannerThatCountsOnOverAStuckCounterIsNoRise() {
    assertThat(play(3, wave -> "Wave 1", wave -> "Wave " + wave).rise()).isEmpty();
  }

  @Test
  void startOfTheFirstWaveIsNoRise() {
    assertThat(play(2, wave -> "Wave " + (wave - 1), wave -> "").rise()).isEmpty();
  }

  @Test
  void twoBossesAtOneIntervalPass() {
    assertThat(boss(8, wave -> wave % 4 == 0 ? "BOSS!" : "Get ready")).isEqualTo(Verdict.PASS);
  }

  @Test
  void bossBannerThatNeverGoesIsNoInterval() {
    assertThat(boss(5, wave -> "BOSS!")).isEqualTo(Verdict.BLOCKED);
  }

  @Test
  void numberThatGainsWithEachFrameRaces() {
    assertThat(play(3, wave -> "Wave " + (wave == 1 ? 1 : wave * 120), wave -> "").races())
        .isTrue();
    assertThat(play(12, wave -> "Wave " + wave, wave -> "").races()).isFalse();
  }

  @Test
  void oneBossInAShortGameIsBlocked() {
    assertThat(boss(6, wave -> wave == 4 ? "BOSS!" : "Get ready")).isEqualTo(Verdict.BLOCKED);
  }

  @Test
  void bossThatNeverReturnsFails() {
    assertThat(boss(11, wave -> wave == 4 ? "BOSS!" : "Get ready")).isEqualTo(Verdict.FAIL);
  }

  @Test
  void helpThatNamesABossAnnouncesNone() {
    assertThat(boss(6, wave -> "Get ready")).isEqualTo(Verdict.FAIL);
  }

  @Test
  void bossUnderAnotherNameIsNotFailed() {
    assertThat(boss(9, wave -> wave % 4 == 0 ? "The dragon wakes" : "Get ready"))
        .isEqualTo(Verdict.BLOCKED);
  }
}
