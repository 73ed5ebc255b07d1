package dev.playoff.logaggregator.metrics;

import static dev.playoff.logaggregator.Exchanges.REQUEST;
import static dev.playoff.logaggregator.Exchanges.bash;
import static dev.playoff.logaggregator.Exchanges.completion;
import static dev.playoff.logaggregator.Exchanges.exchange;
import static dev.playoff.logaggregator.Exchanges.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.document.Json;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.BuildResult.Ending;
import dev.playoff.core.result.Metrics;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.reply.ToolCall;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTallyTest {

  private static final String OVERFLOW =
      "{\"error\":{\"message\":\"request exceeds the available context size\"}}";
  private static final String CHUNK =
      "data: {\"choices\":[{\"delta\":{\"content\":\"word\"}}]}\n\n";
  private static final String END = "data: {\"choices\":[{\"finish_reason\":\"stop\"}]}\n\n";

  @Test
  void onlyTheContextsEndIsATruncation() throws IOException {
    Metrics metrics =
        metrics(
            Ending.FINISHED,
            exchange(completion("length", 100, 500, "")),
            exchange(completion("length", 3996, 100, "")),
            exchange(OVERFLOW),
            exchange(CHUNK));
    assertThat(metrics)
        .extracting(
            Metrics::requests, Metrics::truncations, Metrics::overflows, Metrics::unfinished)
        .containsExactly(2, 1, 1, 1);
    assertThat(metrics.generatedTokens()).isEqualTo(600);
    assertThat(metrics.maxContext()).isEqualTo(4096);
  }

  @Test
  void speedLeavesOutThePromptOnlyWhereTokensTrickled() throws IOException {
    Metrics streamed = metrics(Ending.FINISHED, exchange(CHUNK.repeat(80) + END));
    assertThat(streamed.estimated()).isTrue();
    assertThat(streamed.tokensPerSecond()).isEqualTo(100);
    Exchange buffered = exchange(CHUNK.replace("word", "word".repeat(80)) + END);
    assertThat(metrics(Ending.FINISHED, buffered).tokensPerSecond()).isEqualTo(80);
  }

  @Test
  void subAgentsOfOneParentAreCountedOnceEach() throws IOException {
    String done = completion("stop", 10, 1, "");
    String later = "{\"tools\":[{}],\"messages\":[{\"role\":\"user\"},{\"role\":\"assistant\"}]}";
    Metrics metrics =
        metrics(
            Ending.FINISHED,
            exchange(done),
            exchange(2, "main", REQUEST, "Bad Gateway"),
            exchange(3, "main", REQUEST, done),
            exchange(4, "main", REQUEST, done),
            exchange(5, "main", later, done),
            exchange(6, "main", "{\"messages\":[{\"role\":\"user\"}]}", done));
    assertThat(metrics.subAgents()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<tool_call>{}</tool_call>",
        "<function=write><parameter=filePath>",
        "[TOOL_CALLS]write[ARGS]{}",
        "<｜tool▁calls▁begin｜>",
        "```json\n{\"name\": \"write\", \"arguments\": {}}\n```"
      })
  void callsWrittenAsTextAreNamedAsTheCause(String text) throws IOException {
    assertThat(cause(completion("stop", 9, 9, text))).contains("as text");
  }

  @Test
  void streamOfAWholeLargeContextIsReadBackAndCounted() throws IOException {
    String padded = CHUNK.replace("{\"choices", "{\"id\":\"" + "x".repeat(200) + "\",\"choices");
    byte[] stored = Json.write(exchange(padded.repeat(100_000) + END)).getBytes(UTF_8);

    assertThat(metrics(Ending.FINISHED, Json.read(stored, Exchange.class)).generatedTokens())
        .isEqualTo(100_000);
  }

  @Test
  void eachOtherWayToLeaveNoFilesHasItsCause() throws IOException {
    assertThat(cause(completion("length", 9, 500, "Here"))).contains("output limit before");
    assertThat(cause(completion("length", 9, 500, ""))).contains("still thinking");
    assertThat(cause(completion("length", 4000, 96, "Here"))).contains("context overflow");
    assertThat(cause(OVERFLOW)).contains("context overflow");
    assertThat(cause("{\"error\":\"error parsing tool call\"}")).contains("could not read");
    assertThat(cause(completion("stop", 9, 9, "", write("/tmp/a\0.js", "")))).contains("outside");
    assertThat(cause(completion("stop", 9, 9, "What game?"))).contains("no tool call at all");
    assertThat(cause(completion("stop", 9, 9, "```html\n"))).contains("in its message");
    assertThat(cause(completion("stop", 9, 9, "", bash("ls")))).contains("none of the calls");
    assertThat(cause(completion("stop", 9, 9, "", write("/work/game2/a.js", ""))))
        .contains("outside");
    assertThat(cause(completion("stop", 9, 9, "", write("/work/game/a.js", ""))))
        .contains("none of");
    assertThat(cause(completion("stop", 9, 9, "", new ToolCall("1", "write", "{a"))))
        .contains("not valid JSON");
    assertThat(metrics(Ending.TIMED_OUT, exchange(CHUNK)).noFilesCause()).contains("generating");
    assertThat(metrics(Ending.IMPORTED).noFilesCause()).contains("imported");
  }

  private static String cause(String reply) throws IOException {
    return metrics(Ending.FINISHED, exchange(reply)).noFilesCause();
  }

  private static Metrics metrics(Ending ending, Exchange... exchanges) throws IOException {
    Snapshot empty = new Snapshot(List.of(), List.of());
    BuildTally tally =
        new BuildTally(
            new BuildResult(ending, "", null, empty, "/work/game", 4096, Map.of()), null);
    for (Exchange exchange : exchanges) {
      tally.add(exchange, Reply.parse(exchange.reply()));
    }
    return tally.metrics();
  }
}
