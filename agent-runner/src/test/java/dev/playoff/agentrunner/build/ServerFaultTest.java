package dev.playoff.agentrunner.build;

import static com.google.common.base.Verify.verify;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.playoff.agentrunner.agent.AgentRun;
import dev.playoff.agentrunner.agent.Workspace;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Price;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.BuildResult.Ending;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.ModelServers;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whose fault a build's end is, and what else a server's terms mean for it. */
class ServerFaultTest {
  private static final Duration AMPLE = Duration.ofSeconds(40);
  private static final Script POLITE = request -> Answer.say("Hello.");

  @TempDir static Path folder;
  static Runner runner;

  @BeforeAll
  static void start() throws IOException {
    runner = new Runner(folder, Duration.ofSeconds(3));
  }

  @AfterAll
  static void stop() throws IOException {
    runner.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          500 | {"error": {"message": "out of memory"}}              | HTTP 500, out of memory
          429 | {"error": {"message": "slow down"}}                  | HTTP 429, slow down
          400 | {"error": "The model has crashed"}                   | HTTP 400, The model has
          402 | {"error": {"message": "no credit"}}                  | HTTP 402, no credit
          200 | data: {"choices": [{"delta": {"content": "half"}}]}  | hung up before
          """)
  void anUnrecoveredFaultIsOurError(int status, String body, String message) {
    assertThatThrownBy(() -> build(secondAnswer(status, body), "chat; chat; echo > game", AMPLE))
        .isInstanceOf(OurFailure.class)
        .hasMessageContaining(message);
  }

  @Test
  void anOverflowIsTheModelsDoing() throws Exception {
    Script script =
        secondAnswer(400, "{\"error\": \"request exceeds the available context size\"}");
    assertThat(build(script, "chat; chat; exit 1", AMPLE).ending()).isEqualTo(Ending.FINISHED);
  }

  @Test
  void aBadRequestIsTheModelsDoingOnlyIfTheServerTakesOthers() throws Exception {
    Answer refusal = new Answer.Raw(400, Map.of(), "{\"error\": \"credit balance too low\"}");
    AtomicInteger requests = new AtomicInteger();
    Script broke = request -> requests.incrementAndGet() == 1 ? Answer.say("Hello.") : refusal;
    Script picky = request -> request.body().has("stop") ? refusal : Answer.say("Hello.");
    String agent = "chat; chat '\"stop\": \"x\"'";

    assertThatThrownBy(() -> build(broke, agent, AMPLE))
        .isInstanceOf(OurFailure.class)
        .hasMessageContaining("credit balance");
    assertThat(build(picky, agent, AMPLE).ending()).isEqualTo(Ending.FINISHED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          500 | {"error": {"message": "Failed to parse tool call arguments as JSON"}}
          200 | data: {"error": {"message": "error parsing tool call: raw=x"}}
          """)
  void aGarbledToolCallIsTheModelsDoing(int status, String body) throws Exception {
    assertThat(build(secondAnswer(status, body), "chat; chat; exit 1", AMPLE).ending())
        .isEqualTo(Ending.FINISHED);
  }

  @Test
  void aSignalIsOurErrorUnlessTheModelOrderedIt() throws Exception {
    String order =
        """
        {"choices": [{"finish_reason": "tool_calls", "message": {"tool_calls": [{"id": "1",
          "function": {"name": "bash", "arguments": "{\\"command\\": \\"kill $PPID\\"}"}}]}}]}
        """;

    assertThat(build(secondAnswer(200, order), "chat; chat; kill $$", AMPLE).why())
        .contains("own command");
    assertThat(build(POLITE, "chat; exit 255", AMPLE).why()).contains("exit code 255");
    assertThatThrownBy(() -> build(POLITE, "chat; kill $$", AMPLE))
        .isInstanceOf(OurFailure.class)
        .hasMessageContaining("signal 15");
  }

  @Test
  void aModelThatWasNeverReallyAskedIsNotGraded() {
    Script refuses = request -> new Answer.Raw(400, Map.of(), "{\"error\": \"unknown parameter\"}");
    assertThatThrownBy(() -> build(refuses, "chat", AMPLE)).hasMessageContaining("unknown param");
    assertThatThrownBy(() -> build(POLITE, "echo no such option; exit 2", AMPLE))
        .hasMessageContaining("before it asked the model anything")
        .hasMessageContaining("no such option");
  }

  @Test
  void silenceIsOurErrorWhetherTheTimeRunsOutOrTheAgentGivesUp() {
    Script silent =
        request -> {
          new CountDownLatch(1).await();
          return Answer.say("Never.");
        };
    assertThatThrownBy(() -> build(silent, "chat", Duration.ofSeconds(3)))
        .hasMessageContaining("froze");
    assertThatThrownBy(() -> build(silent, "chat & sleep 2", AMPLE))
        .hasMessageContaining("gave up");
  }

  @Test
  void aRetryMayTakeLongerThanAFaultMayLast() throws Exception {
    Script failsOnce = secondAnswer(503, "busy");
    AtomicInteger requests = new AtomicInteger();
    Script script =
        request -> {
          Thread.sleep(requests.incrementAndGet() == 3 ? 5000 : 0);
          return failsOnce.answer(request);
        };
    try (Runner hasty = new Runner(folder.resolve("hasty"), Duration.ofMillis(500));
        ScriptedServer server = new ScriptedServer(Map.of("m", script))) {
      BuildResult result =
          hasty.build(
              Runner.campaign(AMPLE, "v1")
                  .models(server.url(), "m")
                  .builds(Runner.agent("chat; chat; chat"))
                  .build());
      assertThat(result.ending()).isEqualTo(Ending.FINISHED);
    }
  }

  @Test
  void aSlowModelTimesOut() throws Exception {
    Script slow =
        request -> {
          Thread.sleep(700);
          return Answer.say("Hello.");
        };
    assertThat(build(slow, "while chat; do true; done", Duration.ofSeconds(4)).ending())
        .isEqualTo(Ending.TIMED_OUT);
  }

  @Test
  void aBudgetStopsTheBuildAndAllLaterOnes() throws Exception {
    try (ScriptedServer scripted = new ScriptedServer(Map.of("dear", POLITE))) {
      Server server = new Server("dear", scripted.url(), 1, null, 50.0);
      Campaign campaign =
          Runner.campaign(AMPLE, "v1")
              .model(server, new Model("dear", "dear", "dear", new Price(1e6, 1e6)))
              .builds(Runner.agent("while chat; do sleep 0.1; done"))
              .build();

      assertThatThrownBy(() -> runner.build(campaign)).hasMessageContaining("budget");
      int asked = scripted.requests().size();
      assertThatThrownBy(() -> runner.build(campaign)).hasMessageContaining("budget");

      assertThat(asked).isBetween(2, 3);
      assertThat(scripted.requests()).hasSize(asked);
    }
  }

  @Test
  void aHostedServerTakesBuildsSideBySide() throws Exception {
    CountDownLatch both = new CountDownLatch(2);
    Script waitsForTheOther =
        request -> {
          both.countDown();
          both.await();
          return Answer.say("Hello.");
        };
    try (ScriptedServer scripted = new ScriptedServer(Map.of("m", waitsForTheOther))) {
      Server server = new Server(Server.nameOf(scripted.url()), scripted.url(), 2, null, null);
      Model model = new Model("m", "m", server.name(), null);
      Future<BuildResult> other =
          runner.start(
              Runner.campaign(AMPLE, "v1")
                  .model(server, model)
                  .builds(Runner.agent("chat"))
                  .build());

      runner.build(
          Runner.campaign(AMPLE, "v1").model(server, model).builds(Runner.agent("chat")).build());

      assertThat(other.get().ending()).isEqualTo(Ending.FINISHED);
    }
  }

  @Test
  void theNextBuildWaitsOutTheCoolDown() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("m", POLITE))) {
      Duration coolDown = Duration.ofSeconds(2);
      Campaign campaign =
          Runner.campaign(AMPLE, "v1", "v2")
              .models(server.url(), "m")
              .coolDown(coolDown)
              .builds(Runner.agent("chat"))
              .build();

      runner.build(campaign);
      runner.build(campaign, campaign.entries().get(1));

      assertThat(runner.exchanges(campaign.entries().get(1), 1).get(0).started())
          .isAfter(runner.exchanges(campaign.entries().get(0), 1).get(0).started().plus(coolDown));
    }
  }

  @Test
  void aFirstRequestThatOverflowsIsOurErrorUnlessTheCampaignAskedForASmallContext()
      throws Exception {
    Script cramped =
        request ->
            new Answer.Raw(
                400, Map.of(), "{\"error\": \"request exceeds the available context size\"}");

    assertThatThrownBy(() -> build(cramped, "chat; sleep 60", AMPLE))
        .isInstanceOf(OurFailure.class)
        .hasMessageContainingAll("first request does not fit", "65536");
    try (ScriptedServer scripted = new ScriptedServer(Map.of("m", cramped))) {
      Server server = Server.at(scripted.url());
      Campaign stated =
          Runner.campaign(AMPLE, "v1")
              .model(server, new Model("m", "m", server.name(), null, 4096, null, null))
              .builds(Runner.agent("chat"))
              .build();

      assertThat(runner.build(stated).ending()).isEqualTo(Ending.FINISHED);
    }
  }

  @Test
  void aRecorderThatHangsCostsTheAgentNoRequest() throws Exception {
    CountDownLatch asked = new CountDownLatch(20);
    Script counts =
        request -> {
          asked.countDown();
          return Answer.say("Hello.");
        };
    try (ScriptedServer server = new ScriptedServer(Map.of("m", counts));
        Workspace workspace = new Workspace(folder.resolve("hanging"), "game");
        AgentRun run =
            new AgentRun(
                runner.settings,
                Runner.agent("for n in {1..20}; do chat; done"),
                workspace,
                new AgentRun.Seat(ModelServers.connect(Server.at(server.url())), "m"),
                exchange -> verify(Uninterruptibles.awaitUninterruptibly(asked, AMPLE)))) {
      run.run(new Context(65_536, 1000), "", AMPLE);

      assertThat(server.requests()).hasSize(20);
    }
  }

  @Test
  void theCommandAfterAnEngineRunsWhateverHappenedEvenOnTheNextStart() throws Exception {
    Path log = folder.resolve("engine-log");
    Path mended = folder.resolve("mended");
    Files.writeString(
        folder.resolve("engines.yaml"),
        "engines: {fork: {before: 'echo up >> %1$s', after: 'test -e %2$s && echo down >> %1$s'}}"
            .formatted(log, mended));

    try (ScriptedServer scripted = new ScriptedServer(Map.of("m", POLITE))) {
      Server server = Server.at(scripted.url());
      Campaign campaign =
          Runner.campaign(AMPLE, "v1")
              .model(server, new Model("m", "m", server.name(), null, null, null, "fork"))
              .builds(Runner.agent("exit 1"))
              .build();

      assertThatThrownBy(() -> runner.build(campaign)).isInstanceOf(OurFailure.class);
      assertThat(log).hasContent("up");
      Files.createFile(mended);
      new Preflight(campaign, folder, runner.settings).server(server);
      assertThat(log).hasContent("up\ndown");
      assertThatThrownBy(() -> runner.build(campaign)).isInstanceOf(OurFailure.class);
      assertThat(log).hasContent("up\ndown\nup\ndown");

      Files.delete(mended);
      assertThatThrownBy(() -> runner.build(campaign)).isInstanceOf(OurFailure.class);
      Campaign next =
          Runner.campaign(AMPLE, "v1")
              .models(scripted.url(), "m")
              .builds(Runner.agent("chat"))
              .build();
      Future<BuildResult> paused = runner.start(next);
      await().atMost(AMPLE).until(() -> runner.doing(next).startsWith("paused"));
      assertThat(scripted.requests()).isEmpty();
      Files.createFile(mended);
      assertThat(paused.get().ending()).isEqualTo(Ending.FINISHED);
      assertThat(log).hasContent("up\ndown\nup\ndown\nup\ndown");
    }
  }

  private static Script secondAnswer(int status, String body) {
    AtomicInteger answers = new AtomicInteger();
    return request ->
        answers.incrementAndGet() == 2
            ? new Answer.Raw(status, Map.of(), body + "\n\n")
            : Answer.say("Hello.");
  }

  private static BuildResult build(Script model, String agent, Duration limit) throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("m", model))) {
      return runner.build(
          Runner.campaign(limit, "v1")
              .models(server.url(), "m")
              .builds(Runner.agent(agent))
              .build());
    }
  }
}
