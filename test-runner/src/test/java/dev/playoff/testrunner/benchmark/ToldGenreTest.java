package dev.playoff.testrunner.benchmark;

import dev.playoff.testrunner.batch.Game;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToldGenreTest {
  private static final Playtester PLAYTESTER = new Playtester();

  @AfterAll
  static void close() {
    PLAYTESTER.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"stackfall-en/preview-is-one-ahead", "fangkuai-zh/one-row-at-a-time", "ember-ridge-en", "prism-paddle-en"})
  void gameWithNoGenreGivenIsJudgedByTheRulesOfItsOwn(String name, @TempDir Path folder) {
    Fixture fixture = Fixture.all(Selection.Part.TUNING).stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow();
    Game game = fixture.write(folder, Set.of(Suite.DESKTOP));
    Genre genre = fixture.labels().genre();

    PlaytestResult result = PLAYTESTER.play(game.path(), null, game.suites(), folder.resolve("out"), "");

    assertThat(result.genre()).isEqualTo(genre);
    Map<String, Verdict> expected = new HashMap<>(fixture.expected());
    expected.keySet().removeIf(id -> !id.startsWith(genre.word()) && !id.matches("desktop\\.(numbers|game-over)"));
    assertThat(result.checks().stream().collect(Collectors.toMap(Check::id, Check::verdict))).as("%s", result.checks().stream().filter(check -> check.verdict() != Verdict.PASS).map(Lines::text).toList()).containsAllEntriesOf(expected);
  }
}
