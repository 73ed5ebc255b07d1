package dev.playoff.judge.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.Asked;
import dev.playoff.judge.Judges;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SittingTest extends InABucket {
  @Test
  void aTextOnlyJudgeIsGroupedTooAndIsAskedAgainOnceItCanSee() throws Exception {
    AtomicBoolean sees = new AtomicBoolean();
    Script judge =
        request ->
            sees.get() || new Asked(request).urlsOfPictures().isEmpty()
                ? JudgeWorkTest.JUDGE.answer(request)
                : Judges.refusal(500, "image input is not supported");
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", judge, "second", judge))) {
      String yaml = "{url: '" + server.url() + "', model: eye, reviewers: [second]}";
      Campaign campaign =
          campaign(
              server.url(), new YamlFile("judge", yaml.getBytes(UTF_8)).read(JudgeSettings.class));
      List<EntryId> round = campaign.entries().subList(0, 2);
      for (EntryId entry : round) {
        store(
            entry,
            Map.of("game.js", "const PLAYER_SPEED = 240; run(" + round.indexOf(entry) + ");"));
      }
      for (EntryId entry : round) {
        assertThat(run(campaign, entry).notes())
            .anyMatch(note -> note.contains("takes no pictures"));
      }
      assertThat(server.requests().stream().map(Request::model).collect(Collectors.joining(" ")))
          .matches("(eye )+second( second)+");
      assertThat(server.requests())
          .filteredOn(request -> request.model().equals("second"))
          .extracting(Request::body)
          .doesNotHaveDuplicates();

      sees.set(true);
      JudgingResult again = run(campaign, new Job(round.get(0), Step.JUDGING, 2));
      assertThat(again.notes()).noneMatch(note -> note.contains("takes no pictures"));
      assertThat(again.verdicts()).extracting(PhotoVerdict::verdict).containsExactly(Verdict.PASS);
    }
  }
}
