package dev.playoff.judge.photos;

import static dev.playoff.judge.QaRun.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.document.Json;
import dev.playoff.core.result.Spending;
import dev.playoff.judge.Asked;
import dev.playoff.judge.Judges;
import dev.playoff.judge.QaRun;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsTest {
  private static final String TWO =
      "id,criterion,shots\nT1,A sword is shown,green.png\nT2,A price is shown,red.png\n";

  @TempDir Path folder;

  @Test
  void aSecondRunMakesNoRequestAndAnEditAsksOnlyWhatChanged() throws Exception {
    try (QaRun run = new QaRun(folder, Judges.HONEST)) {
      JudgedSheet first = run.judge(TWO);
      int requests = run.requests().size();
      JudgedSheet second = run.judge(TWO);
      assertThat(run.requests()).hasSize(requests);
      assertThat(Json.write(second.rows())).isEqualTo(Json.write(first.rows()));

      assertThat(lines(run.judge(TWO.replace("red.png", "green-2.png"))))
          .containsExactly("PASS", "PASS");
      assertThat(run.asked("index")).last().extracting(Asked::text).asString().contains("sheet: 1");
      assertThat(run.asked("describe")).hasSize(2);
    }
  }

  @Test
  void aFailedConversationIsNotCached() throws Exception {
    AtomicBoolean mended = new AtomicBoolean();
    try (QaRun run =
        new QaRun(
            folder, request -> mended.get() ? Judges.HONEST.answer(request) : Answer.say("Hm."))) {
      assertThat(lines(run.judge(TWO))).containsOnly("BLOCKED G2");
      mended.set(true);
      assertThat(lines(run.judge(TWO))).containsExactly("PASS", "FAIL");
    }
  }

  @Test
  void aScreenThatRepeatsIsSentOnceAndNoFileNameAtAll() throws Exception {
    try (QaRun run = new QaRun(folder, Judges.HONEST)) {
      run.judge(TWO + "T3,A shield is shown,green.png");
      assertThat(run.asked("read").get(1).urlsOfPictures()).hasSize(2);
      assertThat(run.asked("describe")).hasSize(1);
      assertThat(run.requests().toString()).doesNotContain("green.png", "T1\\\"");
    }
  }

  @Test
  void aModelWithoutToolsGetsThePhotosAttached() throws Exception {
    for (Answer noTools :
        List.of(
            Judges.refusal(400, "gemma3 does not support tools"),
            Answer.say("OPEN"),
            Answer.say("{\"checks\": [{"))) {
      try (QaRun run =
          new QaRun(
              folder,
              request ->
                  new Asked(request).offersTools() ? noTools : Judges.HONEST.answer(request))) {
        assertThat(lines(run.judge(TWO))).containsExactly("PASS", "FAIL");
      }
    }
  }

  @Test
  void aServerWithoutSchemasIsAskedWithout() throws Exception {
    Script plain =
        request ->
            request.body().has("response_format")
                ? Judges.refusal(400, "response_format is unavailable")
                : Judges.HONEST.answer(request);
    try (QaRun run = new QaRun(folder, plain)) {
      assertThat(lines(run.judge(TWO))).containsExactly("PASS", "FAIL");
    }
  }

  @Test
  void theFallbackShowsInTheStampAndFacesTheControlsItself() throws Exception {
    Map<String, Script> models =
        Map.of(
            "eye",
            request -> Judges.refusal(500, "Out of memory"),
            "spare",
            Judges.HONEST,
            "yes",
            Judges.passingEverything(true));
    try (QaRun run = new QaRun(folder, models)) {
      JudgedSheet sheet = run.judge(TWO, "fallback: {model: spare, effort: low}");
      assertThat(lines(sheet)).containsExactly("PASS", "FAIL");
      assertThat(sheet.stamps().get(0))
          .matches(
              "Reader: spare \\(fallback\\), effort low, prompt \\p{XDigit}{8}, Playoff \\d.*");
      assertThat(run.asked("decide").get(0).request().body().path("reasoning_effort").asText())
          .isEqualTo("low");
      assertThat(lines(run.judge(TWO, "fallback: 'yes'"))).containsOnly("BLOCKED G6");
    }
  }

  @Test
  void costIsCountedByStageAndTheBudgetStopsTheRun() throws Exception {
    String price = "price: {input: 1000, output: 2000}";
    try (QaRun run = new QaRun(folder, Judges.HONEST)) {
      JudgedSheet stopped = run.judge(TWO, price, "budget: 0.01");
      assertThat(run.requests()).hasSize(1);
      assertThat(lines(stopped)).containsOnly("BLOCKED G1");
      assertThat(stopped.errors()).singleElement().asString().contains("budget of 0.01");

      List<Spending> spending = run.judge(TWO, price, "budget: 1000").spending();
      assertThat(spending)
          .extracting(Spending::stage)
          .containsExactly("read", "controls", "describe", "decide");
      Spending read = spending.get(0);
      assertThat(read.requests()).isEqualTo(2);
      assertThat(read.cost())
          .isCloseTo(
              (read.inputTokens() + 2.0 * read.outputTokens()) / 1000,
              org.assertj.core.data.Offset.offset(1e-9));
    }
  }
}
