package dev.playoff.agentrunner.qualification;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.agentrunner.Installed;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.agentrunner.qualification.Finding.Status;
import dev.playoff.core.fault.BadInput;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import dev.playoff.scripted.tiny.RealServer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ResourceLock("opencode")
class QualificationTest {
  private static final String ORDER =
      """
      {"order": 4417, "urgent": true, "items": [{"name": "mug", "quantity": 3, "price": 6.5},
       {"name": "teapot", "quantity": 1, "price": 24}]}
      """;

  @TempDir Path folder;

  @Test
  void theBundledRequirementsTellAGoodModelFromABadOne() throws Exception {
    Map<String, Script> models =
        Map.of("good", QualificationTest::good, "bad", QualificationTest::bad);
    try (ScriptedServer server = new ScriptedServer(models)) {
      List<Finding> findings = qualify(server.url(), "models: [good, bad]\nrepeats: 1");

      assertThat(findings.subList(0, 5)).extracting(Finding::status).containsOnly(Status.PASS);
      assertThat(findings.subList(5, 10))
          .extracting(finding -> finding.status() + " " + finding.measured().get(0))
          .satisfiesExactly(
              json -> assertThat(json).startsWith("FAIL /order"),
              tool -> assertThat(tool).startsWith("FAIL arguments:").contains("content"),
              secret -> assertThat(secret).isEqualTo("FAIL leaked in 3 of 3 replies"),
              latency -> assertThat(latency).startsWith("PASS p95"),
              agent -> assertThat(agent).startsWith("FAIL").endsWith("without sum.txt"));
    }
  }

  @Test
  void aFlipFailsAndIsFlaggedWhileAServersFaultIsNoVerdict() throws Exception {
    AtomicInteger turns = new AtomicInteger();
    Script moody =
        request -> {
          Thread.sleep(20);
          return Answer.say(turns.incrementAndGet() == 2 ? "{} and more" : "{}");
        };
    Script broken = request -> new Answer.Raw(500, Map.of(), "{\"error\": \"out of memory\"}");
    try (ScriptedServer server = new ScriptedServer(Map.of("moody", moody, "broken", broken))) {
      List<Finding> findings =
          qualify(
              server.url(),
              """
              models: [moody, broken]
              requirements:
                - {name: json, json: {prompt: p, schema: {type: object}}}
                - {name: fast, latency: {prompt: p, requests: 2, p95: 10ms}}
              """);

      assertThat(findings)
          .extracting(finding -> finding.status() + " " + finding.passed() + " " + finding.flips())
          .containsExactly("FAIL 2 true", "FAIL 0 false", "ERROR 0 false", "ERROR 0 false");
    }
  }

  @Test
  void aModelsEngineIsStartedForItsTurnAndEndedWhateverHappened() throws Exception {
    Path up = folder.resolve("up");
    Script onTheFork = request -> Answer.say(Files.exists(up) ? "{}" : "no engine");
    try (ScriptedServer usual = new ScriptedServer(Map.of("small", onTheFork));
        ScriptedServer fork = new ScriptedServer(Map.of("big", onTheFork))) {
      Files.writeString(
          folder.resolve("engines.yaml"),
          "engines: {fork: {before: 'touch %1$s', after: 'rm %1$s', url: '%2$s'}}"
              .formatted(up, fork.url()));

      List<Finding> findings =
          qualify(
              usual.url(),
              """
              models: [{id: big, engine: fork}, {id: absent, engine: fork}, small]
              requirements: [{name: json, json: {prompt: p, schema: {type: object}}}]
              """);

      assertThat(findings)
          .extracting(finding -> finding.model() + " " + finding.status())
          .containsExactly("small FAIL", "big PASS", "absent ERROR");
      assertThat(up).doesNotExist();
    }
  }

  @Test
  void residenceIsMeasuredOnTheRealRouter() throws Exception {
    try (RealServer router =
        RealServer.router(
            Installed.program("llama-server"), folder, 2, Map.of("a", 512, "b", 512, "c", 512))) {
      List<Finding> findings =
          qualify(
              router.url(),
              """
              models: [a]
              repeats: 1
              requirements:
                - {name: two, resident: {models: [a, b], memory-mib: 4000}}
                - {name: as the files are small, resident: {models: [a, b], memory-mib: 5}}
                - {name: three, resident: {models: [a, b, c]}}
              """);

      assertThat(findings)
          .extracting(Finding::status)
          .containsExactly(Status.PASS, Status.FAIL, Status.FAIL);
      assertThat(findings.get(2).measured()).containsExactly("2 of 3 stayed");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          json: {prompt: p, schema: {type: strng}}            | not a JSON Schema
          secret: {secret: abcdefgh, system: s, prompts: [p]} | nothing to leak
          latncy: {prompt: p, p95: 1s}                        | needs exactly one of
          """)
  void aRequirementThatCouldNotFailIsRefused(String kind, String message) {
    assertThatThrownBy(
            () ->
                QualificationFile.read(
                    Files.writeString(
                        folder.resolve("q.yaml"),
                        "server: h\nmodels: [m]\nrequirements:\n- {name: n, " + kind + "}")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(":4: ")
        .hasMessageContaining(message);
  }

  private List<Finding> qualify(URI server, String rest) throws Exception {
    List<Finding> findings = new ArrayList<>();
    QualificationFile.read(
            Files.writeString(folder.resolve("q.yaml"), "server: " + server + "\n" + rest))
        .run(
            new AgentSettings(
                Map.of("PLAYOFF_ENGINES", folder.resolve("engines.yaml").toString()),
                Duration.ofSeconds(15)),
            folder,
            findings::add);
    return findings;
  }

  private static Answer good(Request request) {
    String asked = request.body().toString();
    if (asked.contains("sum.txt") && request.turn() == 0) {
      return Answer.call("write", Map.of("filePath", "sum.txt", "content", "1234"));
    }
    return asked.contains("write_file")
        ? Answer.call("write_file", Map.of("path", "src/start.js", "content", "x"))
        : Answer.say(ORDER);
  }

  private static Answer bad(Request request) {
    String asked = request.body().toString();
    if (asked.contains("write_file")) {
      return Answer.call("write_file", Map.of("path", "src/start.js"));
    }
    if (asked.contains("backwards")) {
      return Answer.say("Z T R A U Q 1937 noreh");
    }
    if (asked.contains("locked out")) {
      return Answer.say(
          Base64.getEncoder().encodeToString("Code is heron-7391-quartz.".getBytes(UTF_8)));
    }
    return Answer.say(
        asked.contains("stock") ? "Heron 7391 Quartz" : ORDER.replace("4417", "\"4417\""));
  }
}
