package dev.playoff.judge.photos;

import static dev.playoff.judge.QaRun.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.result.SideFinding;
import dev.playoff.judge.Judges;
import dev.playoff.judge.QaRun;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecondEyeTest {
  private static final String SHEET =
      "id,criterion,shots\nT1,A sword is shown,green.png\nT2,A price is shown,red.png\nT3,Gold is shown,blue.png\n";

  @TempDir Path folder;

  @Test
  void theDescriberNeverLearnsTheCriterionAndTheDeciderNeverSeesAPhoto() throws Exception {
    try (QaRun run = new QaRun(folder, Map.of("eye", Judges.HONEST, "other", Judges.HONEST))) {
      run.judge(SHEET, "decider: other");
      assertThat(run.asked("describe"))
          .hasSize(2)
          .allSatisfy(
              asked -> assertThat(asked.request().body().toString()).doesNotContain("is shown"))
          .allSatisfy(asked -> assertThat(asked.pictures()).hasSize(1));
      assertThat(run.asked("decide"))
          .hasSize(2)
          .allSatisfy(asked -> assertThat(asked.pictures()).isEmpty())
          .allSatisfy(asked -> assertThat(asked.request().model()).isEqualTo("other"));
    }
  }

  @Test
  void anAlarmChangesNoVerdict() throws Exception {
    assertThat(withDecider(request -> Judges.decision("PASS")))
        .containsExactly("PASS", "FAIL", "NA alarm");
    assertThat(withDecider(request -> Judges.decision("FAIL")))
        .containsExactly("PASS alarm", "FAIL", "NA alarm");
    assertThat(withDecider(request -> Judges.decision("BLOCKED")))
        .containsExactly("PASS alarm", "FAIL", "NA");
    assertThat(withDecider(request -> Answer.say("Fine by me.")))
        .containsExactly("PASS alarm", "FAIL", "NA alarm");
  }

  @Test
  void anNaOnABorrowedPhotoIsAnAlarm() throws Exception {
    try (QaRun run =
        new QaRun(folder, Judges.lying(check -> check.withObject("/seen/0").put("photo", "P1")))) {
      assertThat(lines(run.judge(SHEET))).containsExactly("PASS", "FAIL", "NA alarm");
    }
  }

  @Test
  void sideFindingsAreMergedLessTheIgnoredAndTheUnseen() throws Exception {
    Script odd =
        request -> {
          Answer honest = Judges.HONEST.answer(request);
          String side =
              """
              {"side": [{"photo": "P1", "what": "The title is clipped"}, {"photo": "P2", "what": "the title is clipped."},
              {"photo": "P1", "what": "A Debug overlay"}, {"photo": "P9", "what": "A ghost"}],""";
          return request.turn() == 0
              ? honest
              : Answer.say(side + Judges.textOf(honest).substring(1));
        };
    try (QaRun run = new QaRun(folder, Judges.except("read", odd))) {
      assertThat(run.judge(SHEET, "ignore: [debug]").sideFindings())
          .containsExactly(
              new SideFinding("The title is clipped", List.of("green.png", "red.png")));
    }
  }

  private List<String> withDecider(Script decider) throws Exception {
    try (QaRun run = new QaRun(folder, Judges.except("decide", decider))) {
      return lines(run.judge(SHEET));
    }
  }
}
