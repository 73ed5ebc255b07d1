package dev.playoff.judge.photos;

import static dev.playoff.judge.QaRun.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.document.Json;
import dev.playoff.judge.Asked;
import dev.playoff.judge.Judges;
import dev.playoff.judge.QaRun;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BadRepliesTest {
  private static final String ONE = "id,criterion,shots\nT1,A sword is shown,green.png\n";
  private static final String PASS =
      """
      {"checks": [{"id": "C1", "seen": [{"photo": "P1", "what": "a sword"}], "reason": "There.", "verdict": "PASS"}]}""";

  @TempDir Path folder;

  static Stream<Named<Answer>> badReplies() {
    return Stream.of(
        Named.of("empty", Answer.say("")),
        Named.of("cut off", Answer.say(PASS.substring(0, 60))),
        Named.of("stopped by the limit", new Answer.Completion(PASS, List.of(), "length")),
        Named.of("fenced", Answer.say("```json\n" + PASS + "\n```")),
        Named.of("prose", Answer.say("PASS, I would say.")),
        Named.of("no object", Answer.say("[]")),
        Named.of("no choices", new Answer.Raw(200, Map.of(), "{\"choices\": []}")),
        Named.of("a web page", new Answer.Raw(200, Map.of(), "<html>Welcome</html>")));
  }

  @ParameterizedTest
  @MethodSource("badReplies")
  void oneBadReplyIsCorrected(Answer bad) throws Exception {
    AtomicInteger calls = new AtomicInteger();
    Script once =
        request ->
            switch (calls.incrementAndGet()) {
              case 2 -> bad;
              case 3 -> Answer.say(PASS);
              default -> Judges.HONEST.answer(request);
            };
    try (QaRun run = new QaRun(folder, once)) {
      assertThat(lines(run.judge(ONE))).containsExactly("PASS");
      assertThat(run.requests().get(2).body().toString())
          .containsPattern("reply was .*Send the whole answer again");
    }
  }

  @ParameterizedTest
  @MethodSource("badReplies")
  void nothingButBadRepliesIsANamedErrorAndNoRequestIsRepeated(Answer bad) throws Exception {
    try (QaRun run = new QaRun(folder, request -> bad)) {
      JudgedSheet sheet = run.judge(ONE);
      assertThat(lines(sheet).get(0)).matches("BLOCKED G[12]");
      assertThat(sheet.errors())
          .singleElement()
          .asString()
          .contains("'eye'", "no usable answer", "reply was");
      assertThat(run.requests()).extracting(Request::body).doesNotHaveDuplicates();
    }
  }

  @Test
  void aBusyServerIsLeftAloneAsLongAsItAsks() throws Exception {
    List<Instant> times = new CopyOnWriteArrayList<>();
    Script busy =
        request -> {
          times.add(Instant.now());
          return times.size() == 1
              ? new Answer.Raw(429, Map.of("Retry-After", "1"), "{}")
              : Judges.HONEST.answer(request);
        };
    try (QaRun run = new QaRun(folder, busy)) {
      assertThat(lines(run.judge(ONE))).containsExactly("PASS");
      assertThat(Duration.between(times.get(0), times.get(1)))
          .isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }
  }

  @Test
  void aServerThatStaysBusyIsNamedAndThenLeftInPeace() throws Exception {
    try (QaRun run = new QaRun(folder, request -> Judges.refusal(429, "Slow down"))) {
      JudgedSheet sheet = run.judge(ONE + "T2,A price is shown,red.png");
      assertThat(lines(sheet)).containsOnly("BLOCKED G1");
      assertThat(sheet.errors()).singleElement().asString().contains("HTTP 429", "Slow down");
      assertThat(run.requests()).hasSize(4);
    }
  }

  @Test
  void aTimeOutIsANamedError() throws Exception {
    Script asleep =
        request -> {
          Thread.sleep(60_000);
          return Answer.say(PASS);
        };
    try (QaRun run = new QaRun(folder, asleep)) {
      JudgedSheet sheet = run.judge(ONE, "timeout: 100ms");
      assertThat(lines(sheet)).containsExactly("BLOCKED G1");
      assertThat(sheet.errors()).singleElement().asString().contains("timed out");
    }
  }

  @Test
  void aRefusedKeyIsNamedWithoutBeingShown() throws Exception {
    try (QaRun run =
        new QaRun(
            folder,
            request -> Judges.refusal(401, "Bad " + request.headers().get("authorization")))) {
      assertThat(run.judge(ONE).errors())
          .singleElement()
          .asString()
          .contains("PLAYOFF_JUDGE_KEY", "Bearer (the key)")
          .doesNotContain("s3cret");
    }
  }

  @Test
  void aSmallContextGetsSmallerBatchesAndOneTooSmallIsNamed() throws Exception {
    String overflow =
        "request (721 tokens) exceeds the available context size (512 tokens), try increasing it";
    Script small =
        request ->
            new Asked(request).pictures().size() > 3
                ? Judges.refusal(400, overflow)
                : Judges.HONEST.answer(request);
    try (QaRun run = new QaRun(folder, small)) {
      JudgedSheet sheet =
          run.judge(
              ONE + "T2,B is shown,red.png\nT3,C is shown,red-1.png red-2.png red-3.png red-4.png");
      assertThat(lines(sheet)).containsExactly("PASS", "FAIL", "BLOCKED G1");
      assertThat(sheet.errors()).singleElement().asString().contains("too small a context", "512");
    }
  }

  @Test
  void aServerThatCutsTheRequestSilentlyIsNamed() throws Exception {
    Map<String, Object> cut =
        Map.of(
            "choices",
                List.of(
                    Map.of(
                        "message",
                        Map.of("role", "assistant", "content", PASS),
                        "finish_reason",
                        "stop")),
            "usage", Map.of("prompt_tokens", 512, "completion_tokens", 40));
    try (QaRun run = new QaRun(folder, request -> new Answer.Raw(200, Map.of(), Json.write(cut)))) {
      assertThat(run.judge(ONE, "tools: false").errors())
          .as("a short request may count 512 by chance")
          .noneMatch(error -> error.contains("context"));
      assertThat(
              run.judge(
                      ONE.replace(
                          "A sword", "A long, long list of goods".repeat(200).replace(",", "")),
                      "tools: false")
                  .errors())
          .singleElement()
          .asString()
          .contains("cut the request to 512 tokens");
    }
  }
}
