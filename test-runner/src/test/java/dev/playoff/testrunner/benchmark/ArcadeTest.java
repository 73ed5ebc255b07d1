package dev.playoff.testrunner.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArcadeTest {
  private static final Set<Suite> ARCADE = Set.of(Suite.ARCADE);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arcade-blocks-t02/continue-resets-stage",
        "arcade-shooter-t03/tap-starts-on-debt"
      })
  void plantedDefectFailsAndTheRestOfTheMachinePasses(String name, @TempDir Path out) {
    List<Fixture> fixture =
        Fixture.all(Selection.Part.TUNING).stream().filter(one -> one.name().equals(name)).toList();

    Tally tally = FixturesBenchmark.measure(fixture, ARCADE, new Browsers(), out);

    assertThat(tally.comparisons()).hasSizeGreaterThanOrEqualTo(13);
    assertThat(tally.mistakes()).isEmpty();
  }

  @Test
  void gameWithNoCreditsFailsWhatItLacksAndIsChargedOnce(@TempDir Path folder) throws IOException {
    Path entry = Pages.entry(folder.resolve("entry"), Pages.game());
    List<Check> checks;
    try (Playtester playtester = new Playtester()) {
      checks = playtester.play(entry, Genre.ANY, ARCADE, folder.resolve("out")).checks();
    }

    assertThat(checks)
        .filteredOn(check -> check.verdict() == Verdict.FAIL)
        .extracting(Check::id)
        .containsExactlyInAnyOrder(
            "arcade.coin-key",
            "arcade.coin-touch",
            "arcade.credits-shown",
            "arcade.gate",
            "arcade.stage-shown",
            "arcade.countdown");
    assertThat(checks)
        .filteredOn(check -> check.verdict() != Verdict.FAIL)
        .hasSize(8)
        .allSatisfy(check -> assertThat(check.hiddenBy()).as(check.id()).isNotNull());
  }
}
