package dev.playoff.judge.scripted;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.Judges;
import dev.playoff.judge.Photos;
import dev.playoff.models.chat.Cache;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.ScriptedServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptedJudgeTest {
  @TempDir Path folder;

  private Check played(String id, Verdict verdict) {
    String file = Photos.paint(folder, "green.png").toString();
    List<Photo> photos = List.of(new Photo(file, id, Photo.Role.SHOWS, ""));
    return new Check(
        ScriptedCheck.PREFIX + id, verdict, "", Map.of(), List.of(), photos, null, null, null);
  }

  private static ScriptedCheck written(String id) {
    return new ScriptedCheck(
        id, null, List.of(), List.of(), List.of(), List.of(), "A lawn is shown.");
  }

  @Test
  void onlyWhatThePlaytesterLeftOpenIsSettled() throws Exception {
    try (ScriptedServer server =
        new ScriptedServer(Map.of("eye", Judges.except("review", request -> Answer.say(""))))) {
      ScriptedJudge judge =
          new ScriptedJudge(
              new JudgeSettings(server.url(), "eye"), Map.of(), Cache.in(folder.resolve("cache")));
      List<Check> settled =
          judge.settle(
              List.of(written("open"), written("failed")),
              List.of(played("open", Verdict.BLOCKED), played("failed", Verdict.FAIL)),
              folder);

      assertThat(settled).extracting(Check::verdict).containsExactly(Verdict.PASS, Verdict.FAIL);
      assertThat(judge.errors()).isEmpty();
    }
  }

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
