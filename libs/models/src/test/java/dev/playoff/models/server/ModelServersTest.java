package dev.playoff.models.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What cannot be had from a real server here. LM Studio's replies follow its documentation. */
class ModelServersTest {
  private final List<String> posts = new CopyOnWriteArrayList<>();
  private HttpServer http;

  @AfterEach
  void stop() {
    http.stop(0);
  }

  @Test
  void lmStudioUnloadsTheOthersAndTellsTheLoadedContext() throws Exception {
    String catalogue =
        """
        {"models": [
          {"type": "llm", "key": "old", "loaded_instances": [{"id": "old:2"}]},
          {"type": "embedding", "key": "vectors", "loaded_instances": []},
          {"type": "llm", "key": "new", "max_context_length": 262144, "quantization": {"name": "Q4_K_M"},
           "capabilities": {"reasoning": {"default": "on"}}, "loaded_instances": [%s]}]}
        """;
    String instance = "{\"id\": \"new\", \"config\": {\"context_length\": 4096}}";
    URI url =
        serve(
            path ->
                switch (path) {
                  case "/v1/models" -> "{\"data\": []}";
                  case "/api/v1/models" -> catalogue.formatted(posts.size() < 2 ? "" : instance);
                  default -> "{\"error\": \"Unexpected endpoint or method.\"}";
                });
    ModelServer server = ModelServers.connect(Server.at(url));

    Loaded loaded = server.loadAlone("new");

    assertThat(server.models()).containsExactly("old", "new");
    assertThat(posts)
        .containsExactly(
            "/api/v1/models/unload {\"instance_id\":\"old:2\"}",
            "/api/v1/models/load {\"model\":\"new\"}");
    assertThat(loaded.context()).isEqualTo(4096);
    assertThat(loaded.conditions())
        .containsEntry("quantisation", "Q4_K_M")
        .containsEntry("thinking", "on");
  }

  @Test
  void anOllamaThatTellsNoContextIsNotGuessedAt() throws Exception {
    Iterator<String> shown = List.of("{\"parameters\": \"num_ctx 8192\"}", "{}").iterator();
    URI url =
        serve(
            path ->
                switch (path) {
                  case "/v1/models" -> "{\"data\": [{\"id\": \"m\"}]}";
                  case "/api/version" -> "{\"version\": \"0.6.0\"}";
                  case "/api/ps" -> "{\"models\": [{\"name\": \"m\"}]}";
                  case "/api/show" -> shown.next();
                  default -> "{}";
                });
    ModelServer server = ModelServers.connect(Server.at(url));

    assertThat(server.load("m").context()).isEqualTo(8192);
    Loaded untold = server.load("m");
    Context.requireKnown(
        new Model("m", "m", "s", null, 65_536, null, null), server, untold.context());
    assertThatThrownBy(
            () -> Context.requireKnown(new Model("m", "m", "s", null), server, untold.context()))
        .hasMessageContaining("OLLAMA_CONTEXT_LENGTH=65536");
  }

  @Test
  void aRoutersModelThatDiesAsItLoadsIsGivenUpAtOnce() throws Exception {
    String listing =
        "{\"data\": [{\"id\": \"m\", \"owned_by\": \"llamacpp\", \"status\": {\"value\": \"%s\"}}]}";
    Iterator<String> properties = List.of("{}", "500", "503", "500").iterator();
    URI url =
        serve(
            path ->
                path.equals("/props")
                    ? properties.next()
                    : listing.formatted(posts.size() == 1 ? "loading" : "unloaded"));

    assertThatThrownBy(() -> ModelServers.connect(Server.at(url)).load("m"))
        .hasMessageContaining("could not load 'm'");
    assertThat(properties).isExhausted();
    assertThat(posts).last().asString().startsWith("/models/unload");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/api", "/api/v1", "/api/v1/", "/api/v1/chat/completions"})
  void aHostedServerIsFoundHoweverItsAddressIsSpelt(String path) throws Exception {
    String listing = "{\"data\": [{\"id\": \"m\", \"max_model_len\": 131072}]}";
    URI url = serve(asked -> asked.equals("/api/v1/models") ? listing : "<html>");

    assertThat(ModelServers.connect(Server.at(url.resolve(path))).load("m").context())
        .isEqualTo(131_072);
  }

  @Test
  void aWebSiteAndAMissingKeyAreNamedAsSuch() throws Exception {
    URI url = serve(path -> "<html>");

    assertThatThrownBy(() -> ModelServers.connect(Server.at(url)))
        .hasMessageContaining("lists no models");
    assertThatThrownBy(
            () -> ModelServers.connect(new Server("s", url, 1, "MY_KEY", null), Map.of()))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("MY_KEY must hold the key");
  }

  /** A reply that is a number is sent with that status. */
  private URI serve(Function<String, String> replies) throws IOException {
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    http.createContext(
        "/",
        exchange -> {
          try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (exchange.getRequestMethod().equals("POST")) {
              posts.add(path + " " + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            }
            String reply = replies.apply(path);
            exchange.sendResponseHeaders(reply.matches("\\d+") ? Integer.parseInt(reply) : 200, 0);
            exchange.getResponseBody().write(reply.getBytes(UTF_8));
          }
        });
    http.start();
    return URI.create("http://127.0.0.1:" + http.getAddress().getPort());
  }
}
