package dev.playoff.testrunner.benchmark;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.batch.Outcome;
import dev.playoff.testrunner.benchmark.Comparison.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TallyTest {
  private static final String KEYS = "desktop.keys";
  private static final Game GAME = new Game(Path.of("game"), Genre.ANY, Set.of(Suite.DESKTOP));

  private final Tally tally = new Tally();

  @Test
  void neitherBlockedNorOurErrorCountsAsCaught() {
    List.of(played(FAIL), played(PASS), played(BLOCKED), new Outcome.Unplayed(GAME, "A crash."))
        .forEach(outcome -> tally.expect(outcome, Map.of(KEYS, FAIL)));

    assertThat(tally.comparisons())
        .extracting(Comparison::kind)
        .containsExactly(Kind.RIGHT, Kind.FALSE_PASS, Kind.BLOCKED, Kind.BLOCKED);
    assertThat(Tally.right(tally.comparisons(), FAIL)).isEqualTo("1/4 (25.0%)");
    assertThat(tally.mistakes()).hasSize(3);
  }

  @Test
  void changedVerdictSpoilsItsPairUnlessItIsRelated() {
    tally.expectSteady(played(PASS), played(FAIL), Sabotage.KEYS::mayChange);
    tally.expectSteady(played(PASS), played(FAIL), Sabotage.THROW::mayChange);

    assertThat(tally.steady()).isEqualTo("1/2 (50.0%)");
    assertThat(tally.mistakes()).singleElement().asString().contains("changed from PASS", KEYS);
  }

  private static Outcome played(Verdict keys) {
    List<Check> checks = List.of(Check.of(KEYS, keys, "Seen."));
    return new Outcome.Played(
        GAME, Path.of("photos"), new PlaytestResult(Genre.ANY, checks, List.of(), null, 1));
  }
}
