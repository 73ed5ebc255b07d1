package dev.playoff.logaggregator.serverlog;

import static dev.playoff.logaggregator.serverlog.Logs.eachLine;
import static dev.playoff.logaggregator.serverlog.Logs.recorded;
import static dev.playoff.logaggregator.serverlog.Logs.sum;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.collect.Streams;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.result.Metrics;
import dev.playoff.logaggregator.metrics.Figures;
import dev.playoff.logaggregator.serverlog.ServerLogs.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerLogsTest {

  private final String router = recorded("router-b9222.log");
  private final String single = recorded("single-b9222.log");

  @TempDir Path folder;

  ServerLogsTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(
      strings = {"single-b5649", "router-b7423", "router-b8224", "router-b9222", "single-b9222"})
  void realLogGivesTheFiguresOfItsReplies(String name) throws IOException {
    Map<String, Figures> replies =
        Json.MAPPER.readValue(recorded(name + ".expected.json"), new TypeReference<>() {});
    assertThat(sum(recorded(name + ".log")))
        .usingRecursiveComparison()
        .withEqualsForType((Double a, Double b) -> Math.abs(a - b) <= b / 1000, Double.class)
        .isEqualTo(replies);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Oct 05 22:30:01 gpu llama-server[12345]: %s",
        "[  812.345678] gpu llama-server[7]: %s",
        "2026-10-05T22:30:01.123456789Z %s\r",
        "llama-1  | 2026-10-05T22:30:01Z %s",
        "{\"log\":%2$s,\"stream\":\"stderr\",\"time\":\"2026-10-05T22:30:01Z\"}",
        "{\"__REALTIME_TIMESTAMP\":\"1791239401000000\",\"_PID\":\"7\",\"MESSAGE\":%2$s}",
        "{\"type\":\"log\",\"time\":12,\"level\":\"info\",\"msg\":%2$s}"
      })
  void wrappingChangesNothing(String form) throws IOException {
    for (String log : List.of(router, single, recorded("single-b5649.log"))) {
      assertThat(sum(eachLine(log, line -> form.formatted(line, Json.write(line)))))
          .isEqualTo(sum(log));
    }
  }

  @Test
  void formatsOf2024AreRead() throws IOException {
    String load = "llama_model_loader: loaded meta data with 9 key-value pairs and 9 tensors from ";
    String log =
        load
            + """
            C:\\models\\big-00001-of-00002.gguf (version GGUF V3 (latest))
            INFO [           print_timings] prompt eval time     =  9.00 ms /  10 tokens ( | tid="1" id_slot=0 id_task=4
            INFO [           print_timings] generation eval time = 50.00 ms /   5 runs   ( | tid="1" id_slot=0 id_task=4
            INFO [            update_slots] slot released | tid="1" id_task=4 n_ctx=512 n_past=99 n_cache_tokens=0 truncated=false
            {"timestamp":1709000000,"msg":"prompt eval time     = 9.00 ms / 20 tokens (","task_id":5}
            {"timestamp":1709000000,"msg":"generation eval time = 50.00 ms / 5 runs   (","task_id":5}
            {"timestamp":1709000000,"msg":"slot released","task_id":5,"n_past":30,"truncated":true}
            llama_print_timings:        eval time = 100.00 ms / 10 runs   (
            """;
    assertThat(sum(log)).isEqualTo(Map.of("big", new Figures(2, 30, 10, 100, 100, 1, 0)));
  }

  @Test
  void timingLinesWithTheirOwnPrefixAreRead() throws IOException {
    String newer =
        single.replaceAll("(?m)^(.*print_timing.*)\\n(.*)\\n(.*)\\n(.*)", "$1$2\n$1$3\n$1$4");
    assertThat(newer).isNotEqualTo(single);
    assertThat(sum(newer)).isEqualTo(sum(single));
  }

  @Test
  void streamsSavedApartStillGiveTheRoutersNames() throws IOException {
    String renamed = router.replace(".gguf", "-Q4.gguf");
    String children = eachLine(renamed, line -> line.startsWith("[") ? line : "");
    String own = eachLine(renamed, line -> line.startsWith("[") ? "" : line);
    assertThat(sum(children, own)).isEqualTo(sum(router));
  }

  @Test
  void reusedPortBelongsToItsNewModel() throws IOException {
    assertThat(sum(router.replace("45559", "59133"))).isEqualTo(sum(router));
  }

  @Test
  void twoServersInOneJournalStayApart() throws IOException {
    String other = single.replace("solo", "other");
    String mixed =
        Streams.zip(single.lines(), other.lines(), "a[1]: %s\na[2]: %s\n"::formatted)
            .collect(Collectors.joining());
    assertThat(sum(mixed)).hasSize(2).isEqualTo(sum(single + other));
  }

  @Test
  void quotedLogLineIsNoRequest() throws IOException {
    String quote = "D request: {\"content\":\"  eval time = 1.00 ms / 5 tokens\"}\n";
    assertThat(sum(single + quote)).isEqualTo(sum(single));
  }

  @Property(seed = "1", tries = 40)
  void noLineIsLostAtABlocksEdge(@ForAll @IntRange(min = 90_000, max = 270_000) int padding)
      throws IOException {
    assertThat(sum("x".repeat(padding) + "\n" + router)).isEqualTo(sum(router));
  }

  @Test
  void compressedAndPowerShellFilesAreRead() throws IOException {
    Path compressed = folder.resolve("server.log.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(compressed))) {
      out.write(single.getBytes(UTF_8));
    }
    ServerLogs logs = new ServerLogs(Logs.ALWAYS);
    logs.add(compressed);
    logs.add(Files.writeString(folder.resolve("wide.log"), "\uFEFF" + single, UTF_16LE));
    assertThat(logs.byModel()).isEqualTo(sum(single, single));
  }

  @Test
  void fileWithoutRequestsIsToldFromOneThatIsNoLog() throws IOException {
    ServerLogs logs = new ServerLogs(Logs.ALWAYS);
    String idle = single.substring(0, single.indexOf("all slots are idle"));
    assertThat(logs.add(Files.writeString(folder.resolve("a"), idle)))
        .isEqualTo(Content.NO_REQUESTS);
    assertThat(logs.add(Files.writeString(folder.resolve("b"), ""))).isEqualTo(Content.NOT_A_LOG);
    assertThatThrownBy(() -> logs.add(folder.resolve("c"))).isInstanceOf(BadInput.class);
    assertThatThrownBy(() -> logs.add(folder)).isInstanceOf(BadInput.class);
  }

  @Test
  void crossCheckNamesEachFigureThatDiffers() throws IOException {
    Metrics first = entry(3, 155, 113, 2323.2, 190, 0);
    Map<String, Figures> log = sum(single);
    assertThat(
            CrossCheck.differences(
                Map.of("solo.gguf", List.of(first, entry(1, 440, 72, 1023.4, 512, 1))), log))
        .isEmpty();
    assertThat(
            CrossCheck.differences(
                Map.of("solo", List.of(first, entry(1, 441, 72, 1023.4, 512, 1))), log))
        .containsExactly(new CrossCheck.Difference("solo", "promptTokens", 596, 595));
    assertThat(CrossCheck.differences(Map.of("absent", List.of(first)), log))
        .contains(new CrossCheck.Difference("absent", "requests", 3, 0));
  }

  private static Metrics entry(
      int requests, int prompt, int generated, double speed, int context, int cut) {
    return new Metrics(
        null, requests, prompt, 0, generated, speed, context, cut, cut, 0, false, null, Map.of(), 0,
        0, 0, null);
  }
}
