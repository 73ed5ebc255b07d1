package dev.playoff.testrunner.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.script.ScriptReader;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Verdicts;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptedTest {
  private static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(ScriptedTest.class, name), UTF_8);
  }

  @Test
  void aPageThatIsNoGameGetsItsTextsDecidedAndTheRestPhotographed(@TempDir Path folder)
      throws IOException {
    ScriptReader script =
        new ScriptReader().add(new YamlFile("list.yaml", resource("list.yaml").getBytes(UTF_8)));
    Path page = Pages.entry(folder.resolve("page"), resource("list.html"));
    PlaytestResult result;
    try (Playtester playtester = new Playtester()) {
      result = playtester.play(page, null, Set.of(), script.checks(), folder.resolve("out"), "");
    }

    assertThat(result.checks())
        .as("%s", result.checks())
        .extracting(check -> check.id() + " " + check.verdict())
        .containsExactly(
            "desktop.loads PASS",
            "desktop.no-errors PASS",
            "desktop.offline PASS",
            "scripted.adds PASS",
            "scripted.only-typed FAIL",
            "scripted.behind NA",
            "scripted.no-button FAIL",
            "scripted.counts PASS",
            "scripted.alerts FAIL",
            "scripted.waits PASS",
            "scripted.drops PASS",
            "scripted.looks BLOCKED",
            "scripted.taps PASS");
    Verdicts verdicts = new Verdicts(result.checks());
    assertThat(verdicts.playable(Genre.ANY)).isEqualTo(Playable.YES);
    List<Photo> photos = verdicts.find("scripted.looks").orElseThrow().photos();
    assertThat(photos)
        .extracting(photo -> photo.scene() + " " + photo.role().word())
        .containsExactly("empty shows", "looks-before before", "looks after", "looks after");
    assertThat(photos.get(2).file()).isNotEqualTo(photos.get(1).file());
  }
}
