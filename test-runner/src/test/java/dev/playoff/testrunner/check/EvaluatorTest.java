package dev.playoff.testrunner.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.browser.Driver;
import dev.playoff.testrunner.browser.EntryFiles;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.MixedBot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluatorTest {
  @TempDir Path folder;

  private List<Verdict> verdictsAfter(RuntimeException thrown) throws IOException {
    List<Rule> rules =
        List.of(
            Rule.of(
                "first",
                game -> {
                  throw thrown;
                }),
            Rule.of("second", game -> Finding.fail("It is wrong.")).needing("first"));
    EntryFiles files = new EntryFiles(folder, Path.of("index.html"));
    try (Driver driver = new Driver();
        Stage stage = new Stage(driver, files, "", 0)) {
      return Evaluator.evaluate(rules, new Game(stage, files, Genre.ANY, MixedBot::new))
          .values()
          .stream()
          .map(Finding::verdict)
          .toList();
    }
  }

  @Test
  void faultInOneCheckBlocksThatCheckAlone() throws IOException {
    assertThat(verdictsAfter(new IndexOutOfBoundsException()))
        .containsExactly(Verdict.BLOCKED, Verdict.FAIL);
  }

  @Test
  void browsersFailureGivesNoVerdicts() {
    assertThatThrownBy(() -> verdictsAfter(new OurFailure("The browser failed.")))
        .isInstanceOf(OurFailure.class);
  }
}
