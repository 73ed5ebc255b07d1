package dev.playoff.judge.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.document.YamlFile;
import dev.playoff.core.script.ScriptReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptLintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {wait: 1s}                       | Clicking Delete removes the task   | 1
          {click: Tasks}                   | Clicking Delete removes the row    | 1
          {click: Basket}                  | Deleting an item lowers the total  | 1
          {click: Basket}                  | The rows can be sorted by price    | 1
          {press: a}                       | After pressing P the game is still | 1
          {click: 설정}                    | 저장을 누르면 창이 닫힌다          | 1
          {click: Basket}, {click: Delete} | Deleting an item lowers the total  | 0
          {click: 설정}, {click: 저장}     | 저장을 누르면 창이 닫힌다          | 0
          {press: ArrowLeft}               | Pressing Left moves the ship       | 0
          {type: Ada}                      | After typing a name it is greeted  | 0
          {click: Basket}                  | The basket has a Delete button     | 0
          {click: Start}                   | The ball falls                     | 0
          {wait: 1s}                       | Nothing on the page overlaps       | 0
          """)
  void aCriterionIsReportedIfItsActionIsNotAmongTheSteps(String steps, String photo, int problems) {
    String yaml = "checks: [{id: a, steps: [%s], photo: %s}]".formatted(steps, photo);
    ScriptReader reader = new ScriptReader().add(new YamlFile("c.yaml", yaml.getBytes(UTF_8)));

    assertThat(ScriptLint.problems(reader.checks())).hasSize(problems);
  }
}
