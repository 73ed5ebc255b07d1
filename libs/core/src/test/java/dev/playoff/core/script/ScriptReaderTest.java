package dev.playoff.core.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptReaderTest {
  @TempDir Path folder;

  private static List<ScriptedCheck> read(String yaml) {
    return new ScriptReader().add(new YamlFile("checks.yaml", yaml.getBytes(UTF_8))).checks();
  }

  @Test
  void textsThatLookLikeNumbersOrBooleansStayAsTheyWereTyped() {
    ScriptedCheck check =
        read("checks: [{id: a, steps: [{Click: No}, {press: 5}, {wait: 1.5 s}], shows: [1.50, 007, on]}]")
            .get(0);

    assertThat(check.shows()).containsExactly("1.50", "007", "on");
    assertThat(check.steps().get(0).click()).isEqualTo("No");
    assertThat(check.steps().get(2).pause()).isEqualTo(Duration.ofMillis(1500));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {clik: Add}               | unknown key 'clik'
          {click: Add, wait: 1s}    | does one thing
          {click: }                 | needs one of
          {press: Entr}             | 'enter'
          {drag: A}                 | go together
          {click: 120% 5%}          | outside the window
          {wait: 2}                 | a time
          {wait: 11m}               | at most 10 minutes
          {press: a, times: 201}    | at most 200 steps
          {shot: ../up}             | cannot be a name
          {tap: A}, {press: Enter}  | has no keys
          """)
  void aStepThatCannotBePlayedIsRefusedWithItsLine(String step, String problem) {
    assertThatThrownBy(() -> read("checks:\n- id: a\n  shows: A\n  steps: [" + step + "]"))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("checks.yaml:4: ")
        .hasMessageContaining(problem);
  }

  @Test
  void aCheckNeedsAnExpectationAFreshIdAndEarlierPrerequisites() {
    assertThatThrownBy(() -> read("checks: [{id: a}]")).hasMessageContaining("expects nothing");
    assertThatThrownBy(() -> read("checks: [{id: a, shows: x}, {id: A, shows: x}]"))
        .hasMessageContaining("already a check");
    assertThatThrownBy(() -> read("checks: [{id: a, shows: x, needs: b}, {id: b, shows: x}]"))
        .hasMessageContaining("no check 'b' comes before");
  }

  private Round round(String suites, String scored) throws IOException {
    Files.writeString(
        folder.resolve("contest.yaml"),
        "{id: list, genre: any, time-limit: 5m, rounds: [{id: v1, prompt: p.md, rubric: r.yaml, checks: c.yaml, suites: %s}]}"
            .formatted(suites));
    Files.writeString(folder.resolve("p.md"), "Build a list.");
    Files.writeString(
        folder.resolve("c.yaml"), "checks: [{id: adds, steps: [{wait: 1s}], shows: A}]");
    Files.writeString(
        folder.resolve("r.yaml"),
        "areas: [{id: all, points: 1000, items: [{id: it, title: It, points: 1000, checks: [%s]}]}]"
            .formatted(scored));
    return Contests.load(folder.toString(), folder, "en").rounds().get(0);
  }

  @Test
  void aRubricScoresTheChecksOfItsRoundWhichAreStoredWithIt() throws IOException {
    Round page = round("[]", "scripted.adds, desktop.loads");

    assertThat(page.suites()).isEmpty();
    assertThat(Json.read(Json.write(page).getBytes(UTF_8), Round.class)).isEqualTo(page);
    assertThat(round("desktop", "scripted.adds, desktop.starts").checks()).isEqualTo(page.checks());
    assertThatThrownBy(() -> round("[]", "desktop.starts")).hasMessageContaining("never runs");
    assertThatThrownBy(() -> round("[]", "scripted.add")).hasMessageContaining("scripted.adds");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#1 task", "“No tasks”", "[B, ‘No tasks’]"})
  void anExpectationThatCouldNeverFailIsRefused(String hides) {
    String check = "checks:\n- id: a\n  shows: A\n  hides: ";
    assertThatThrownBy(() -> read(check + hides)).hasMessageStartingWith("checks.yaml:4: the text");
    assertThat(read(check + '"' + hides + '"').get(0).hides()).containsExactly(hides);
  }
}
