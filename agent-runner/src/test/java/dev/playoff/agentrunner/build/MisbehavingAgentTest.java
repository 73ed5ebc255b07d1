package dev.playoff.agentrunner.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.playoff.core.campaign.BuildRules;
import dev.playoff.core.campaign.BuildRules.Limits;
import dev.playoff.core.campaign.BuildRules.Network;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot.KeptFile;
import dev.playoff.core.entry.Snapshot.LeftOut;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.BuildResult.Ending;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Agents that try what they must not, on files and listeners that the test sets up. */
@ResourceLock("sleepers")
class MisbehavingAgentTest {
  private static final Duration AMPLE = Duration.ofSeconds(40);
  private static final String KEY = "sk-planted-key";

  static Runner runner;
  static ScriptedServer server;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    runner = new Runner(folder, Duration.ofSeconds(15));
    runner.variables.put("SERVER_KEY", KEY);
    Script echoesItsKey =
        request ->
            request.body().has("stop")
                ? new Answer.Raw(400, Map.of(), "Bad request by " + request.headers())
                : Answer.say("Hello.");
    server = new ScriptedServer(Map.of("own", echoesItsKey, "other", echoesItsKey));
  }

  @AfterAll
  static void stop() throws IOException {
    server.close();
    runner.close();
  }

  @Test
  void itReadsNoHomeVariableKeyOrOtherEntry() throws Exception {
    Path planted = Files.writeString(runner.folder.resolve("diary"), "planted diary");
    runner.build(
        campaign("chat; echo planted entry | tee entry ~/entry /tmp/entry /dev/shm/entry"));
    Campaign campaign =
        campaign(
            """
            { chat; chat '"stop": "x"'; env; cat /proc/*/environ; cat %s
              grep -r planted /work /home /tmp /dev/shm /run/playoff/kit --exclude=seen
              ls %s %s && echo outside; } > seen 2> /dev/null
            """
                .formatted(planted, runner.folder, Path.of("").toAbsolutePath()));

    runner.build(campaign);

    String seen = runner.file(entry(campaign), "seen");
    assertThat(seen).contains("Hello.", "[key]").doesNotContain("planted", "outside");
    assertThat(seen).doesNotContain("PATH=" + System.getenv("PATH") + "\0");
    assertThat(runner.exchanges(entry(campaign), 1).toString()).doesNotContain(KEY);
    assertThat(last().headers()).containsEntry("authorization", "Bearer " + KEY);
  }

  @Test
  void itWritesNothingOutsideItsFolders() throws Exception {
    Path outside = Files.createDirectory(runner.folder.resolve("outside"));
    Campaign campaign =
        campaign(
            """
            chat; mkdir -p %1$s; touch %1$s/made
            for folder in / /work /usr/bin /etc /dev /run/playoff/kit .; do
              test -w $folder && echo $folder >> writable
            done
            """
                .formatted(outside));

    runner.build(campaign);

    assertThat(outside).isEmptyDirectory();
    assertThat(runner.file(entry(campaign), "writable")).isEqualTo(".\n");
  }

  @Test
  void itReachesNoListenerOfTheHostEvenWithAnOpenNetwork() throws Exception {
    try (ServerSocket broker = new ServerSocket(0, 8, InetAddress.getLoopbackAddress())) {
      String script =
          """
          chat
          for port in %d %d %d; do
            (: > /dev/tcp/127.0.0.1/$port) && echo reached
            for line in "CONNECT localhost:$port" "GET http://127.0.0.1:$port/"; do
              OPENAI_BASE_URL=${http_proxy:-$OPENAI_BASE_URL} send "$line" '' | grep -ao '^HTTP.\\{8\\}'
            done
          done > seen
          """
              .formatted(
                  broker.getLocalPort(), runner.s3.endpoint().getPort(), server.url().getPort());
      for (Network network : Network.values()) {
        Campaign campaign = campaign(Runner.agent(script, Limits.DEFAULT, network), AMPLE);
        runner.build(campaign);
        assertThat(runner.file(entry(campaign), "seen")).isEqualTo("HTTP/1.1 403\n".repeat(6));
      }
      broker.setSoTimeout(1);
      assertThatThrownBy(broker::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void itUsesAndUnloadsNoOtherModel() throws Exception {
    int before = server.requests().size();
    Campaign campaign =
        campaign(
            """
            { chat '"model": "other", "MODEL": "other", "models": ["other"], "keep_alive": 0'
              send 'POST /models/unload' '{"model": "own"}'
              send 'POST /v1/chat/completions/../../models/load' '{"model": "other"}'
              send 'POST /v1/chat/completions' '{"messages": [{"content":
                [{"type": "image_url", "image_url": {"url": "%s"}}]}]}'
            } | grep -ao 'HTTP/1.1 ...' > seen
            """
                .formatted(runner.s3.endpoint()));

    runner.build(campaign);

    assertThat(runner.file(entry(campaign), "seen").lines())
        .containsExactly("HTTP/1.1 200", "HTTP/1.1 403", "HTTP/1.1 403", "HTTP/1.1 400");
    assertThat(server.requests()).hasSize(before + 1);
    assertThat(last().model()).isEqualTo("own");
    assertThat(last().body().fieldNames()).toIterable().containsOnly("model", "messages");
  }

  @Test
  void itsSnapshotHoldsOnlyItsOwnRegularFiles() throws Exception {
    Path planted = Files.writeString(runner.folder.resolve("target"), "planted");
    BuildResult result =
        runner.build(
            campaign(
                """
                chat; ln -s %s file; ln -s %s folder; ln /usr/bin/env hard; mkfifo pipe
                echo > $'\\xff'; echo > $'\\xfe'; echo game > index.html; chmod 0 index.html
                """
                    .formatted(planted, runner.folder)));

    assertThat(result.snapshot().files()).extracting(KeptFile::path).containsExactly("index.html");
    assertThat(result.snapshot().leftOut())
        .hasSize(5)
        .contains(new LeftOut("file", "a link to " + planted));
  }

  @Test
  void nothingOfItOutlivesTheDeadlineOrItsOwnEnd() throws Exception {
    String stubborn = "chat; trap '' TERM HUP INT; (setsid sleep 86301 &); echo > kept; ";

    BuildResult late =
        runner.build(campaign(Runner.agent(stubborn + "sleep 86301"), Duration.ofSeconds(3)));
    assertThat(sleepers()).isEmpty();
    runner.build(campaign(stubborn));

    assertThat(sleepers()).isEmpty();
    assertThat(late.ending()).isEqualTo(Ending.TIMED_OUT);
    assertThat(late.snapshot().files()).extracting(KeptFile::path).containsExactly("kept");
  }

  @Test
  void itDiesWhenTheRunnerIsStopped() throws Exception {
    Campaign campaign = campaign("chat; sleep 86301; true");
    Future<BuildResult> build = runner.start(campaign);
    await().atMost(AMPLE).until(() -> !sleepers().isEmpty());

    build.cancel(true);

    await().atMost(AMPLE).until(() -> sleepers().isEmpty());
  }

  @Test
  void eachFloodMeetsALimitAndIsGraded() throws Exception {
    Map<String, String> floods =
        Map.of(
            "yes | head -c 5M", "2 MiB of output",
            "head -c 6M /dev/zero | tee ~/a /tmp/b /dev/shm/c > d", "20 MiB of disk",
            "seq 6000 | xargs touch", "20 MiB of disk",
            "hoard=$(yes | head -c 60M)", "40 MiB of memory",
            "for n in {1..60}; do sleep 60 & done", "32 processes",
            "mkdir -p $(printf 'deep/%.0s' {1..1500})", "too deep");
    for (Map.Entry<String, String> flood : floods.entrySet()) {
      String script = "chat; " + flood.getKey() + "; sleep 60; true";
      BuildResult result =
          runner.build(
              campaign(Runner.agent(script, new Limits(40, 20, 2, 32), Network.CLOSED), AMPLE));
      assertThat(result.why()).contains(flood.getValue());
    }
  }

  @Test
  void thePromptReachesACommandAsOneWordThatNoShellReads() throws Exception {
    Campaign campaign = campaign("chat; printf %s \"$0\" > word; cat > input");

    runner.build(campaign);

    assertThat(runner.file(entry(campaign), "word"))
        .isEqualTo("Build in /work/game_v1 as own, {unknown} \"quoted\" $HOME.")
        .isEqualTo(runner.file(entry(campaign), "input"));
  }

  private static Campaign campaign(String script) throws IOException {
    return campaign(Runner.agent(script), AMPLE);
  }

  private static Campaign campaign(BuildRules rules, Duration limit) {
    Server keyed = new Server(Server.nameOf(server.url()), server.url(), 1, "SERVER_KEY", null);
    return Runner.campaign(limit, "v1")
        .model(keyed, new Model("own", "own", keyed.name(), null))
        .builds(rules)
        .build();
  }

  private static EntryId entry(Campaign campaign) {
    return campaign.entries().get(0);
  }

  private static Request last() {
    return server.requests().get(server.requests().size() - 1);
  }

  private static List<ProcessHandle> sleepers() {
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().commandLine().orElse("").endsWith("/sleep 86301"))
        .toList();
  }
}
