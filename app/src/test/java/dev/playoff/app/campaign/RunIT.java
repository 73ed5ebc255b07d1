package dev.playoff.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.app.Launched;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunIT {
  @TempDir Path folder;

  private void campaign(URI server, String models, String more) throws IOException {
    Files.writeString(
        folder.resolve("campaign.yaml"),
        "name: trial\nserver: %s\nmodels: [%s]\ncontests: [shooter]\ncool-down: 0s\n%s\n"
            .formatted(server, models, more));
  }

  private static Answer shell(String command) {
    return Answer.call("bash", Map.of("command", command, "description", "Work"));
  }

  private static long builds(ScriptedServer server, String model) {
    return server.requests().stream()
        .filter(request -> request.model().equals(model) && request.turn() == 0)
        .count();
  }

  @Test
  void killedOrInterruptedRunResumesWithoutRepeatingAFinishedBuild() throws Exception {
    Semaphore stuck = new Semaphore(0);
    AtomicInteger tries = new AtomicInteger();
    Script twiceStuck =
        request -> {
          if (request.turn() == 0) {
            return shell("echo > try-" + tries.incrementAndGet());
          }
          if (tries.get() <= 2) {
            stuck.release();
            Thread.sleep(Duration.ofMinutes(10).toMillis());
          }
          return Answer.say("Done.");
        };
    try (ScriptedServer server =
        new ScriptedServer(
            Map.of(
                "first",
                Script.inTurns(List.of(shell("echo > $RANDOM$RANDOM"))),
                "second",
                twiceStuck))) {
      campaign(server.url(), "first, second", "rounds: [v1, v2]");
      List<String> progress = new ArrayList<>();
      for (Consumer<Process> ending :
          List.<Consumer<Process>>of(Process::destroyForcibly, Process::destroy)) {
        try (Launched run = Launched.start(folder, "run", "campaign.yaml")) {
          assertThat(stuck.tryAcquire(3, TimeUnit.MINUTES)).as(run.err()).isTrue();
          run.awaitProgress("Scoreboard: ");
          ending.accept(run.process());
          assertThat(run.exitCode()).isNotZero();
          assertThat(run.err()).doesNotContain("playoff:");
          progress.add(run.err());
        }
      }
      assertThat(progress.get(1))
          .contains("Interrupted. 'playoff run trial' goes on.")
          .as("the same address after a restart")
          .contains(progress.get(0).replaceFirst("(?s).*(Scoreboard: \\S+).*", "$1"));

      JsonNode standings = Launched.start(folder, "run", "trial", "--json").json();

      assertThat(builds(server, "first")).isEqualTo(2);
      // One file a round: the interrupted tries left nothing, and the first round's file was
      // carried forward.
      assertThat(
              standings
                  .path("entries")
                  .valueStream()
                  .map(entry -> entry.path("round").asText() + " " + entry.at("/metrics/files")))
          .containsExactly("v1 1", "v1 1", "v2 2", "v2 2");
    }
    assertThat(
            Launched.start(folder, "run", "campaign.yaml", "--json").json().path("state").asText())
        .as("with its server off")
        .isEqualTo("finished");
  }

  @Test
  void mistakeGetsOneClearLine() throws Exception {
    URI address;
    try (ScriptedServer server = new ScriptedServer(Map.of("gemma", Script.inTurns(List.of())))) {
      address = server.url();
      campaign(address, "gema", "");
      assertRefused(2, "Did you mean 'gemma'?");
      campaign(address, "gemma", "repeat: 2");
      assertRefused(2, "campaign.yaml:6: unknown key 'repeat'. Did you mean 'repeats'?");
    }
    campaign(address, "gemma", "");
    assertRefused(1, address.toString());
  }

  private void assertRefused(int exitCode, String words) throws IOException {
    Launched run = Launched.start(folder, "run", "campaign.yaml");
    assertThat(run.exitCode()).as(run.err()).isEqualTo(exitCode);
    assertThat(run.err()).contains(words).hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }
}
