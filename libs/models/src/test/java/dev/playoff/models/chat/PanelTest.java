package dev.playoff.models.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.langchain4j.data.message.TextContent;
import dev.playoff.core.campaign.JudgeModel;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.result.Spending;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanelTest {
  private static final Prompt PROMPT = new Prompt("Answer.", "{\"type\": \"object\"}");
  private static final String ANTHROPIC =
      """
      {"id": "1", "type": "message", "role": "assistant", "model": "%s", "stop_reason": "end_turn",
       "content": [{"type": "text", "text": "{\\"n\\": 7}"}], "usage": {"input_tokens": 11, "output_tokens": 3}}""";

  @TempDir Path folder;
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final Meter meter = new Meter(null, 0, endpoint -> {});
  private volatile String version = "eye-1";
  private HttpServer server;
  private Consultant reader;

  private static JudgeSettings settings(String yaml) {
    return new YamlFile("judge", yaml.getBytes(UTF_8)).read(JudgeSettings.class);
  }

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/anthropic/v1/messages",
        http -> {
          requests.add(
              http.getRequestHeaders().getFirst("x-api-key")
                  + Json.MAPPER.readTree(http.getRequestBody()));
          http.sendResponseHeaders(200, 0);
          http.getResponseBody().write(ANTHROPIC.formatted(version).getBytes(UTF_8));
          http.close();
        });
    server.start();
    JudgeSettings settings =
        settings(
            "{url: 'http://127.0.0.1:"
                + server.getAddress().getPort()
                + "/anthropic', model: eye, effort: low}");
    reader =
        new Panel(settings, Map.of("PLAYOFF_JUDGE_KEY", "s3cret"), Cache.in(folder), meter)
            .reader();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private Stamped<Integer> ask(String question) {
    return reader.consult(
        PROMPT,
        question,
        Integer.class,
        conversation ->
            conversation.ask(
                List.of(TextContent.from(question)), json -> Draft.of(json.path("n").asInt())));
  }

  @Test
  void anthropicsProtocolIsChosenByTheAddress() {
    assertThat(ask("How many?").value()).isEqualTo(7);
    assertThat(requests)
        .singleElement()
        .asString()
        .startsWith("s3cret")
        .contains("\"output_config\":{\"effort\":\"low\"}");
    assertThat(meter.spending()).containsExactly(new Spending("read", "eye", 1, 11, 3, null));
  }

  @Test
  void answersOfAnOlderVersionAreAskedAgainOnceANewerHasAnswered() {
    ask("How many?");
    version = "eye-2";
    assertThat(ask("How many?").stamp().model()).isEqualTo("eye-1");
    ask("And now?");
    assertThat(ask("How many?").stamp().model()).isEqualTo("eye-2");
    assertThat(requests).hasSize(3);
  }

  @Test
  void aKeyGoesOnlyToTheHostThatItWasGivenFor() {
    JudgeSettings settings =
        settings(
            "{url: 'https://one.example', model: a, decider: {url: 'https://two.example/v1/'}, fallback: {url: 'https://three.example'}}");
    Map<String, String> keys =
        Map.of(
            "PLAYOFF_JUDGE_KEY", "1", "PLAYOFF_JUDGE_KEY_TWO_EXAMPLE", "2", "OPENAI_API_KEY", "4");
    assertThat(
            Stream.of(JudgeModel.named("b"), settings.decider(), settings.fallback())
                .map(model -> Endpoint.of(settings, model)))
        .extracting(
            endpoint -> endpoint.baseUrl() + " " + endpoint.key(settings, keys).orElse("none"))
        .containsExactly(
            "https://one.example/v1 1",
            "https://two.example/v1 2",
            "https://three.example/v1 none");
  }
}
