package dev.playoff.agentrunner.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.playoff.agentrunner.Installed;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignBuilder;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot.KeptFile;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.BuildResult;
import dev.playoff.models.server.ModelServers;
import dev.playoff.scripted.tiny.RealServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds on the real llama-server and the real Ollama. */
class RealServersTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);
  private static final String BRIEF = "chat '\"max_tokens\": 8'; ";

  @TempDir Path folder;
  Runner runner;

  @BeforeEach
  void start() throws IOException {
    runner = new Runner(folder, Duration.ofSeconds(2));
  }

  @AfterEach
  void stop() throws IOException {
    runner.close();
  }

  @Test
  void eachModelHasTheRouterToItselfAndIsToldItsRealContext() throws Exception {
    Map<String, Integer> contexts = Map.of("alpha", 32_768, "beta", 40_960, "small", 4096);
    try (RealServer router =
        RealServer.router(Installed.program("llama-server"), folder, 3, contexts)) {
      Campaign campaign =
          campaign(router, BRIEF + "echo {context} > told", "alpha", "beta").build();

      for (EntryId entry : campaign.entries()) {
        BuildResult result = runner.build(campaign, entry);
        assertThat(ModelServers.connect(Server.at(router.url())).resident())
            .containsExactly(entry.model());
        assertThat(runner.file(entry, "told")).isEqualTo(contexts.get(entry.model()) + "\n");
        assertThat(result.conditions())
            .containsEntry("quantisation", "F32")
            .containsKeys("engine", "hardware", "thinking");
      }
      assertThatThrownBy(() -> preflight(campaign(router, "", "alpah").build()))
          .isInstanceOf(BadInput.class)
          .hasMessageEndingWith("has no model 'alpah'. Did you mean 'alpha'?");
      assertThatThrownBy(() -> preflight(campaign(router, "", "small").build()))
          .hasMessageContaining("Set 'ctx-size = 65536' and 'parallel = 1' under [small]");
    }
  }

  @ParameterizedTest
  @CsvSource({"KILL, true", "STOP, true", "KILL, false", "STOP, false"})
  void aKilledOrFrozenServerIsOurErrorAndTheNextAttemptStartsClean(String signal, boolean whole)
      throws Exception {
    try (RealServer router =
        RealServer.router(Installed.program("llama-server"), folder, 1, Map.of("alpha", 32_768))) {
      String endless = "echo > stale; while true; do chat '\"stream\": true' > /dev/null; done";
      Campaign first = campaign(router, BRIEF + endless, "alpha").build();
      EntryId entry = first.entries().get(0);
      Future<BuildResult> broken = runner.start(first);
      await().atMost(AMPLE).until(() -> !runner.exchanges(entry, 1).isEmpty());

      router.signal(signal, whole);

      assertThatThrownBy(broken::get)
          .hasCauseInstanceOf(OurFailure.class)
          .hasMessageContaining("mid-build");
      Campaign second =
          Campaign.named(first.name())
              .coolDown(Duration.ZERO)
              .contest(first.contests().get(0))
              .models(router.url(), "alpha")
              .builds(Runner.agent(BRIEF + "echo > fresh"))
              .build();
      Future<BuildResult> again = runner.start(second);
      if (whole) {
        await().atMost(AMPLE).until(() -> runner.doing(second).startsWith("paused"));
        router.close();
        router.start();
      }
      assertThat(again.get().snapshot().files())
          .extracting(KeptFile::path)
          .containsExactly("fresh");
      assertThat(runner.exchanges(entry, 2)).hasSize(1);
    }
  }

  @Test
  void aSingleModelsContextIsOneSlotsShareAndMayBeStated() throws Exception {
    try (RealServer single = RealServer.single(Installed.program("llama-server"), folder, 32_768)) {
      assertThatThrownBy(() -> preflight(campaign(single, "", "tiny-F32").build()))
          .hasMessageContaining("context of 16384 tokens")
          .hasMessageContaining("--ctx-size 65536 --parallel 1");
      Server server = Server.at(single.url());
      Campaign stated =
          campaign(single, BRIEF)
              .model(server, new Model("tiny", "tiny-F32", server.name(), null, 16_384, null, null))
              .build();

      assertThat(runner.build(stated).context()).isEqualTo(16_384);
      assertThat(ModelServers.first(List.of(runner.s3.endpoint(), single.url())))
          .hasValueSatisfying(found -> assertThat(found.kind()).isEqualTo("llama.cpp"));
    }
  }

  @Test
  void ollamasSmallDefaultContextIsCaughtAndItsPresetIsKept() throws Exception {
    try (RealServer ollama = RealServer.ollama(Installed.program("ollama"), folder)) {
      Campaign campaign = campaign(ollama, BRIEF, "tiny").build();
      Server server = Server.at(ollama.url());
      Campaign stated =
          campaign(ollama, BRIEF)
              .model(server, new Model("tiny", "tiny", server.name(), null, 4096, null, null))
              .build();

      assertThatThrownBy(() -> preflight(campaign))
          .hasMessageContaining("context of 4096 tokens")
          .hasMessageContaining("OLLAMA_CONTEXT_LENGTH=65536");
      assertThatThrownBy(() -> runner.build(campaign)).hasMessageContaining("context of 4096");
      assertThat(runner.build(stated).conditions().get("engine")).startsWith("Ollama ");
      assertThat(runner.exchanges(stated.entries().get(0), 1).get(0).request())
          .contains("\"temperature\":0.3", "\"model\":\"tiny:latest\"");
      ModelServers.connect(Server.at(ollama.url())).unload("tiny:latest");
      assertThat(ModelServers.connect(Server.at(ollama.url())).resident()).isEmpty();
    }
  }

  private void preflight(Campaign campaign) throws Exception {
    new Preflight(campaign, folder, runner.settings).all();
  }

  private static CampaignBuilder campaign(RealServer server, String agent, String... models)
      throws IOException {
    return Runner.campaign(AMPLE, "v1").models(server.url(), models).builds(Runner.agent(agent));
  }
}
