package dev.playoff.agentrunner.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.playoff.agentrunner.agent.Opencode;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.entry.Snapshot.KeptFile;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.BuildResult.Ending;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The real opencode, with scripted models. */
@ResourceLock("opencode")
class OpencodeBuildTest {
  private static final Duration AMPLE = Duration.ofMinutes(2);

  @TempDir static Path folder;
  static Runner runner;

  @BeforeAll
  static void start() throws IOException {
    runner = new Runner(folder, Duration.ofSeconds(15));
  }

  @AfterAll
  static void stop() throws IOException {
    runner.close();
  }

  @Test
  void aLaterRoundStartsFromTheSnapshotWhichCannotReconfigureTheAgent() throws Exception {
    Script script =
        Script.inTurns(
            List.of(
                shell(
                    "echo round >> log; echo PLANTED > AGENTS.md;"
                        + " echo '{\"instructions\": [\"AGENTS.md\"]}' > opencode.json")));
    try (ScriptedServer server = new ScriptedServer(Map.of("org/Qwen:Q4", script))) {
      Campaign campaign =
          Runner.campaign(AMPLE, "v1", "v2").models(server.url(), "org/Qwen:Q4").build();
      EntryId second = campaign.entries().get(1);

      runner.build(campaign);
      BuildResult result = runner.build(campaign, second);

      assertThat(result.ending()).isEqualTo(Ending.FINISHED);
      assertThat(result.context()).isEqualTo(65_536);
      assertThat(result.conditions()).containsEntry("agent", "opencode " + Opencode.VERSION);
      assertThat(runner.file(second, "log")).isEqualTo("round\nround\n");
      assertThat(runner.exchanges(second, 1)).hasSize(2).allMatch(Exchange::complete);
      Request opening = server.requests().get(2);
      assertThat(opening.body().at("/messages/1/content").asText())
          .isEqualTo("Build in /work/game_v2 as Qwen-Q4, {unknown} \"quoted\" $HOME.");
      assertThat(opening.body().toString()).doesNotContain("PLANTED", "temperature");
    }
  }

  @Test
  void aModelThatWritesNothingIsGradedAsItIs() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("idle", Script.inTurns(List.of())))) {
      BuildResult result =
          runner.build(Runner.campaign(AMPLE, "v1").models(server.url(), "idle").build());

      assertThat(result.ending()).isEqualTo(Ending.FINISHED);
      assertThat(result.snapshot().files()).isEmpty();
    }
  }

  @Test
  void aModelThatLoopsForEverTimesOutAndKeepsItsFiles() throws Exception {
    Script loop = request -> shell("echo x >> again; sleep 1");
    try (ScriptedServer server = new ScriptedServer(Map.of("loop", loop))) {
      BuildResult result =
          runner.build(
              Runner.campaign(Duration.ofSeconds(12), "v1").models(server.url(), "loop").build());

      assertThat(result.ending()).isEqualTo(Ending.TIMED_OUT);
      assertThat(result.snapshot().files()).extracting(KeptFile::path).containsExactly("again");
    }
  }

  @Test
  void aSubAgentIsRecordedAndARecoveredFaultIsNoError() throws Exception {
    AtomicBoolean failed = new AtomicBoolean();
    Script parent =
        Script.inTurns(
            List.of(
                Answer.call(
                    "task",
                    Map.of("description", "d", "prompt", "p", "subagent_type", "general"))));
    Script script =
        request -> {
          if (!failed.getAndSet(true)) {
            return new Answer.Raw(429, Map.of("Retry-After", "0"), "{\"error\": \"slow down\"}");
          }
          return request.body().toString().contains("game_v1 as")
              ? parent.answer(request)
              : Answer.say("Done.");
        };
    try (ScriptedServer server = new ScriptedServer(Map.of("boss", script))) {
      Campaign campaign = Runner.campaign(AMPLE, "v1").models(server.url(), "boss").build();

      assertThat(runner.build(campaign).ending()).isEqualTo(Ending.FINISHED);
      assertThat(runner.exchanges(campaign.entries().get(0), 1))
          .extracting(exchange -> exchange.status() + " " + (exchange.parentSession() != null))
          .containsExactly("429 false", "200 false", "200 true", "200 false");
    }
  }

  @Test
  void anAgentKilledFromOutsideIsNeverGraded() throws Exception {
    Script script = Script.inTurns(List.of(shell("sleep 100")));
    try (ScriptedServer server = new ScriptedServer(Map.of("slow", script))) {
      Future<BuildResult> build =
          runner.start(Runner.campaign(AMPLE, "v1").models(server.url(), "slow").build());
      await().atMost(AMPLE).until(() -> !ours("/sleep", "100").isEmpty());

      ours("/opencode", "--auto").forEach(ProcessHandle::destroy);

      assertThatThrownBy(build::get).hasMessageContaining("killed by signal 15");
    }
  }

  private static List<ProcessHandle> ours(String program, String argument) {
    return ProcessHandle.current()
        .descendants()
        .filter(process -> process.info().command().orElse("").endsWith(program))
        .filter(process -> process.info().commandLine().orElse("").contains(argument))
        .toList();
  }

  private static Answer shell(String command) {
    return Answer.call("bash", Map.of("command", command, "description", "A step"));
  }
}
