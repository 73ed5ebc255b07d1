package dev.playoff.judge.scripted;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.script.ScriptedCheck;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptedJudgeTest {
  @ParameterizedTest
  @CsvSource({"The panel is dark., true", "The panel shows a moon., false"})
  void textsThatACheckExpectsDoNotChangeItsKind(String photo, boolean action) {
    for (List<String> texts : List.of(List.<String>of(), List.of("Settings"), List.of("Saved"))) {
      ScriptedCheck check = new ScriptedCheck("a", null, List.of(), List.of(), texts, texts, photo);

      assertThat(ScriptedJudge.subject(check, "click “Dark”", List.of()).action())
          .isEqualTo(action);
    }
  }
}
