package dev.playoff.scoreboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.lease.Pulse;
import dev.playoff.scoreboard.board.Boards;
import dev.playoff.scoreboard.http.Access;
import dev.playoff.scoreboard.http.Routes;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.handler.FileSystemAccess;
import io.vertx.ext.web.handler.StaticHandler;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** A scoreboard, or a folder of files, on a free loopback port. */
public final class Served implements AutoCloseable {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Vertx vertx = Vertx.vertx();
  private final Router router = Router.router(vertx);
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private final int port;
  private Boards boards;

  private Served() {
    port =
        vertx
            .createHttpServer()
            .requestHandler(
                request -> {
                  asked.add(request.uri());
                  router.handle(request);
                })
            .listen(0, "127.0.0.1")
            .toCompletionStage()
            .toCompletableFuture()
            .join()
            .actualPort();
  }

  public static Served scoreboard(Bucket bucket, String token) {
    Served served = new Served();
    Routes routes = new Routes(served.router, new Access("127.0.0.1", token));
    served.boards = new Boards(bucket, Pulse.SHARED, routes::announce);
    routes.serve(Site.live(bucket, Pulse.SHARED, served.boards)::answer);
    return served;
  }

  /** As GitHub Pages does: under a sub-path, with no policy, and open to every origin. */
  public static Served pages(Path folder, String subPath) {
    Served served = new Served();
    served
        .router
        .route()
        .handler(
            context -> {
              context.response().putHeader("Access-Control-Allow-Origin", "*");
              context.next();
            });
    served
        .router
        .route("/" + subPath + "/*")
        .handler(StaticHandler.create(FileSystemAccess.ROOT, folder.toString()));
    return served;
  }

  public Boards boards() {
    return boards;
  }

  /** Every address that has reached the server. */
  public List<String> asked() {
    return asked;
  }

  public String url(String path) {
    return "http://127.0.0.1:" + port + "/" + path;
  }

  public HttpResponse<String> get(String path, String... headers) {
    return send(request(path), headers);
  }

  public HttpResponse<String> post(String path, Map<String, String> form, String... headers) {
    String body =
        form.entrySet().stream()
            .map(
                field ->
                    URLEncoder.encode(field.getKey(), UTF_8)
                        + "="
                        + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    return send(
        request(path)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(body)),
        headers);
  }

  public JsonNode json(String path) {
    return Json.read(get(path).body().getBytes(UTF_8), JsonNode.class);
  }

  public Document page(String path, String... headers) {
    HttpResponse<String> response = get(path, headers);
    assertThat(response.statusCode()).as(path).isEqualTo(200);
    return Jsoup.parse(response.body(), response.uri().toString());
  }

  /** The text of all that links lead to from a page, by address. Every link has to work. */
  public Map<String, String> crawl(String start) {
    Map<String, String> texts = new LinkedHashMap<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(url("").concat(start.replace(url(""), ""))));
    while (!waiting.isEmpty()) {
      String address = waiting.pop().replaceFirst("#.*", "");
      if (!address.startsWith("data:") && !address.isEmpty() && !texts.containsKey(address)) {
        assertThat(address).startsWith(url(""));
        HttpResponse<String> response = get(address);
        assertThat(response.statusCode()).as(address).isEqualTo(200);
        texts.put(address, response.body());
        if (address.endsWith(".html")) {
          Document page = Jsoup.parse(response.body(), address);
          Stream.of("href", "src", "data-game")
              .forEach(
                  name -> waiting.addAll(page.select("[" + name + "]").eachAttr("abs:" + name)));
        }
      }
    }
    return texts;
  }

  @Override
  public void close() {
    if (boards != null) {
      boards.close();
    }
    vertx.close().toCompletionStage().toCompletableFuture().join();
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(path.startsWith(url("")) ? path : url(path)));
  }

  private static HttpResponse<String> send(HttpRequest.Builder request, String... headers) {
    if (headers.length > 0) {
      request.headers(headers);
    }
    return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
  }
}
