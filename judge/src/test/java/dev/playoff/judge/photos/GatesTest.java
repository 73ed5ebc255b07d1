package dev.playoff.judge.photos;

import static dev.playoff.judge.QaRun.lines;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.Asked;
import dev.playoff.judge.Judges;
import dev.playoff.judge.QaRun;
import dev.playoff.judge.sheet.JudgedRow;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GatesTest {
  private static final String TWO =
      "id,criterion,shots\nT1,The shop shows a sword,green.png\nT2,A price is shown,red.png\n";

  @TempDir Path folder;

  private JudgedSheet judge(Script script, String csv) throws Exception {
    try (QaRun run = new QaRun(folder, script)) {
      return run.judge(csv);
    }
  }

  private static Script aboutFirst(Consumer<ObjectNode> lie) {
    return Judges.lying(
        check -> {
          if (check.path("id").asText().equals("C1")) {
            lie.accept(check);
          }
        });
  }

  @Test
  void anHonestModelsVerdictsStand() throws Exception {
    JudgedSheet sheet =
        judge(Judges.HONEST, TWO + "T3,Gold is shown,blue.png\nT4,A hat is shown,grey.png");
    assertThat(lines(sheet)).containsExactly("PASS", "FAIL", "NA", "BLOCKED");
    assertThat(sheet.errors()).isEmpty();
  }

  @Test
  void g1StopsACheckWithoutAnAnswer() throws Exception {
    assertThat(lines(judge(aboutFirst(check -> check.put("id", "C9")), TWO)))
        .containsExactly("BLOCKED G1", "FAIL");
  }

  @Test
  void g2StopsAMalformedAnswer() throws Exception {
    for (Consumer<ObjectNode> lie :
        List.<Consumer<ObjectNode>>of(
            check -> check.put("verdict", "PROBABLY"),
            check -> check.remove("seen"),
            check -> check.remove("reason"),
            check -> check.withObject("/seen/0").put("what", "..."),
            check -> check.put("confirmed", 2).put("of", 3))) {
      assertThat(lines(judge(aboutFirst(lie), TWO))).containsExactly("BLOCKED G2", "FAIL");
    }
  }

  @Test
  void g3StopsAPhotoThatDoesNotExistAndKeepsTheOriginal() throws Exception {
    JudgedSheet sheet =
        judge(aboutFirst(check -> check.withObject("/seen/0").put("photo", "P7")), TWO);
    assertThat(lines(sheet)).containsExactly("BLOCKED G3", "FAIL");
    assertThat(sheet.rows().get(0).original()).contains(Verdict.PASS);
  }

  @Test
  void g4StopsAPhotoThatWasNeverOpened() throws Exception {
    Script opensOne =
        request -> {
          Asked asked = new Asked(request);
          if (request.turn() == 0) {
            return Answer.call("open_photos", Map.of("photos", List.of("P1")));
          }
          boolean control = asked.pictures().get("P1").getWidth() != 64;
          return Judges.checks(asked, photo -> control ? "BLOCKED" : "PASS", check -> {});
        };
    assertThat(lines(judge(Judges.except("read", opensOne), TWO)))
        .containsExactly("PASS", "BLOCKED G4");
  }

  @Test
  void g5StopsAnActionWithoutAPhotoOfItsResult() throws Exception {
    String sheet =
        """
        id,criterion,steps,kind,shots
        by kind,The game begins,,action,green.png
        by steps,The game begins,Press Enter,,green.png
        named before,The game begins,,action,green-before.png
        no change,The game begins,,action,green.png green.png
        named otherwise,The game begins,,action,green-Afternoon.png
        one still,The ship moves left,,,green-after.png
        named after,The game begins,,action,green-after.png
        two stills,The ship moves left,,,grey.png green.png
        only the way there,The shop shows a sword,Tap Shop,,green.png
        """;
    assertThat(lines(judge(Judges.lying(check -> check.put("kind", "shows")), sheet)))
        .containsExactly(
            "BLOCKED G5",
            "BLOCKED G5",
            "BLOCKED G5",
            "BLOCKED G5",
            "BLOCKED G5",
            "BLOCKED G5",
            "PASS",
            "PASS",
            "PASS");
  }

  @Test
  void g5StopsAnActionThatCitesOnlyThePhotoFromBefore() throws Exception {
    String sheet = "id,criterion,kind,shots\nT1,The game begins,action,grey.png green.png";
    assertThat(
            lines(judge(Judges.lying(check -> check.withArrayProperty("seen").remove(1)), sheet)))
        .containsExactly("BLOCKED G5");
  }

  @Test
  void g6StopsAModelThatOpensEveryPhotoAndPassesIt() throws Exception {
    assertThat(lines(judge(Judges.passingEverything(true), TWO))).containsOnly("BLOCKED G6");
  }

  @Test
  void aModelThatPassesEverythingUnseenGetsNoPass() throws Exception {
    assertThat(lines(judge(Judges.passingEverything(false), TWO))).containsOnly("BLOCKED G4 G6");
  }

  @Test
  void aModelThatDodgesTheControlsGetsNoPass() throws Exception {
    Script dodging =
        request ->
            new Asked(request)
                    .pictures().values().stream().anyMatch(picture -> picture.getWidth() != 64)
                ? Answer.say("{\"checks\": []}")
                : Judges.HONEST.answer(request);
    assertThat(lines(judge(Judges.except("read", dodging), TWO))).containsOnly("BLOCKED G6");
  }

  @Test
  void aControlNeverAsksForAnAbsenceThatABlankPhotoWouldMeet() throws Exception {
    try (QaRun run = new QaRun(folder, Judges.HONEST)) {
      run.judge("id,criterion,shots\nT1,No error is shown,green.png");
      List<Asked> asked = run.asked("read");
      assertThat(asked.get(asked.size() - 1).question().findValuesAsText("criterion"))
          .hasSize(3)
          .doesNotContain("No error is shown");
    }
  }

  @Test
  void onlyAPhotoOfTheSameScreenCanBeBorrowedAndItIsMarked() throws Exception {
    String sheet =
        "id,criterion,shots\nT1,A sword is shown,green.png\nT2,A price is shown,green-2.png green.png";
    Script borrowing = aboutFirst(check -> check.withObject("/seen/0").put("photo", "P2"));
    JudgedRow same = judge(borrowing, sheet).rows().get(0);
    assertThat(same.verdict()).isEqualTo(Verdict.PASS);
    assertThat(same.borrowed()).containsExactly("green-2.png");

    Script twoScreens =
        request ->
            new Asked(request).stage().equals("index")
                ? Judges.index(new Asked(request), number -> "screen " + number)
                : borrowing.answer(request);
    assertThat(lines(judge(twoScreens, sheet))).containsExactly("BLOCKED G3", "PASS");
  }

  @Test
  void aPartlyConfirmedCheckSaysHowMuch() throws Exception {
    Script partly =
        aboutFirst(check -> check.put("verdict", "BLOCKED").put("confirmed", 2).put("of", 3));
    assertThat(judge(partly, TWO).rows().get(0).reason()).startsWith("2 of 3");
  }
}
