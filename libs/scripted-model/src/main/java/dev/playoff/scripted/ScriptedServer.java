package dev.playoff.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.playoff.core.document.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An OpenAI-compatible server on loopback, whose models are scripts. */
public final class ScriptedServer implements AutoCloseable {
  static {
    // Otherwise each reply waits 40 ms for a delayed acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final Map<String, Script> models;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Request> requests = new CopyOnWriteArrayList<>();

  /** Listens on any free port. */
  public ScriptedServer(Map<String, Script> models) throws IOException {
    this(models, 0);
  }

  public ScriptedServer(Map<String, Script> models, int port) throws IOException {
    this.models = new TreeMap<>(models);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.setExecutor(threads);
    server.createContext("/v1/models", this::list);
    server.createContext("/v1/chat/completions", this::chat);
    server.start();
  }

  /** The address, without {@code /v1}. */
  public URI url() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
  }

  /** Every chat request so far. */
  public List<Request> requests() {
    return List.copyOf(requests);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void list(HttpExchange http) throws IOException {
    send(
        http,
        json(
            200,
            Map.of(
                "object",
                "list",
                "data",
                models.keySet().stream()
                    .map(id -> Map.of("id", id, "object", "model", "owned_by", "playoff-scripted"))
                    .toList())));
  }

  private void chat(HttpExchange http) throws IOException {
    Map<String, String> headers = new HashMap<>();
    http.getRequestHeaders()
        .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.get(0)));
    Request request = new Request(Json.MAPPER.readTree(http.getRequestBody()), headers);
    requests.add(request);
    try (http) {
      send(http, reply(request));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Answer.Raw reply(Request request) throws InterruptedException {
    Script script = models.get(request.model());
    if (script == null) {
      return json(404, Map.of("error", Map.of("message", "No model is called " + request.model())));
    }
    Answer answer = script.answer(request);
    if (!(answer instanceof Answer.Completion completion)) {
      return (Answer.Raw) answer;
    }
    CompletionJson wire = new CompletionJson(request, completion);
    return request.body().path("stream").asBoolean()
        ? new Answer.Raw(200, Map.of("Content-Type", "text/event-stream"), wire.events())
        : new Answer.Raw(200, Map.of("Content-Type", "application/json"), wire.whole());
  }

  private static Answer.Raw json(int status, Object body) {
    return new Answer.Raw(status, Map.of("Content-Type", "application/json"), Json.write(body));
  }

  private static void send(HttpExchange http, Answer.Raw reply) throws IOException {
    reply.headers().forEach(http.getResponseHeaders()::set);
    http.sendResponseHeaders(reply.status(), 0);
    try (OutputStream body = http.getResponseBody()) {
      body.write(reply.body().getBytes(UTF_8));
    }
  }
}
