package dev.playoff.testrunner.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Game;
import dev.playoff.testrunner.playtest.Playtester;
import dev.playoff.testrunner.report.Lines;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToldGenreTest {
  private static final Playtester PLAYTESTER = new Playtester();

  @AfterAll
  static void close() {
    PLAYTESTER.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stackfall-en/preview-is-one-ahead",
        "fangkuai-zh/one-row-at-a-time",
        "ember-ridge-en",
        "prism-paddle-en"
      })
  void gameWithNoGenreGivenIsJudgedByTheRulesOfItsOwn(String name, @TempDir Path folder) {
    Fixture fixture =
        Fixture.all(Selection.Part.TUNING).stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow();
    Game game = fixture.write(folder, Set.of(Suite.DESKTOP));
    Genre genre = fixture.labels().genre();

    PlaytestResult result =
        PLAYTESTER.play(game.path(), null, game.suites(), game.checks(), folder.resolve("out"), "");

    assertThat(result.genre()).isEqualTo(genre);
    Map<String, Verdict> expected = new HashMap<>(fixture.expected());
    expected
        .keySet()
        .removeIf(
            id -> !id.startsWith(genre.word()) && !id.matches("desktop\\.(numbers|game-over)"));
    assertThat(result.checks().stream().collect(Collectors.toMap(Check::id, Check::verdict)))
        .as(
            "%s",
            result.checks().stream()
                .filter(check -> check.verdict() != Verdict.PASS)
                .map(Lines::text)
                .toList())
        .containsAllEntriesOf(expected);
  }
}
