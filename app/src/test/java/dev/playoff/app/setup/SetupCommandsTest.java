package dev.playoff.app.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.app.Playoff;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Model;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupCommandsTest {
  private static final Script POLITE = request -> Answer.say("Hello.");

  @TempDir Path folder;
  private final StringWriter printed = new StringWriter();

  @Test
  void initWritesACampaignThatPassesCheckAndIsNeverOverwritten() throws Exception {
    Path dir = folder.resolve("my night");
    try (ScriptedServer server = new ScriptedServer(Map.of("a: #b", POLITE, "org/c", POLITE))) {
      assertThat(run("init", dir, "--server", server.url() + "/v1/")).isZero();
      assertThat(run("init", dir, "--server", server.url())).isEqualTo(2);
      assertThat(run("check", dir.resolve("campaign.yaml"), "--data", folder))
          .as("%s", printed)
          .isZero();
    }

    assertThat(CampaignFile.read(dir).models())
        .extracting(Model::id)
        .containsExactly("a: #b", "org/c");
    assertThat(printed.toString())
        .contains(
            "6 builds: 6 hours 6 minutes at the most", "reaches the gateway", "Chromium plays");
  }

  @Test
  void checkListsEveryProblemAtOnce() throws Exception {
    ScriptedServer gone = new ScriptedServer(Map.of());
    gone.close();
    try (ScriptedServer server = new ScriptedServer(Map.of("gemma", POLITE))) {
      Path file =
          Files.writeString(
              folder.resolve("campaign.yaml"),
              """
              {name: c, server: "%s", models: [gema], contests: [quick], agent: ./absent,
               judge: {url: "%s", model: j}, limits: {disk-mib: 2000000000}}
              """
                  .formatted(server.url(), gone.url()));
      assertThat(run("check", file, "--data", folder)).isEqualTo(2);
    }

    assertThat(printed.toString().lines().filter(line -> line.startsWith("PROBLEM")))
        .satisfiesExactly(
            line -> assertThat(line).contains("Did you mean 'gemma'?"),
            line -> assertThat(line).contains("absent is not an executable file"),
            line -> assertThat(line).contains("judge", "is down"),
            line -> assertThat(line).contains("MiB free"));
  }

  @Test
  void qualifyEndsWellWhateverTheVerdicts() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("m", POLITE))) {
      Path file =
          Files.writeString(
              folder.resolve("q.yaml"),
              "{server: '%s', models: m, requirements: {name: r, json: {prompt: p, schema: {}}}}"
                  .formatted(server.url()));
      assertThat(run("qualify", file, "--data", folder.resolve("data"))).isZero();
    }

    assertThat(printed.toString()).containsPattern("m +r +FAIL +0/3 +not JSON");
  }

  private int run(Object... arguments) {
    return Playoff.commandLine()
        .setOut(new PrintWriter(printed))
        .setErr(new PrintWriter(printed))
        .execute(List.of(arguments).stream().map(Object::toString).toArray(String[]::new));
  }
}
