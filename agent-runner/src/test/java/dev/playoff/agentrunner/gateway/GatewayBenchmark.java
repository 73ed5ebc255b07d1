package dev.playoff.agentrunner.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.math.Quantiles;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.document.Json;
import dev.playoff.models.server.ModelServers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** What the gateway, with the socat before it, adds to the first token and takes off a stream. */
public final class GatewayBenchmark {
  private static final byte[] TOKEN =
      "data: {\"choices\":[{\"index\":0,\"delta\":{\"content\":\"word\"}}]}\n\n".getBytes(UTF_8);
  private static final byte[] END =
      "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: [DONE]\n\n"
          .getBytes(UTF_8);
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static volatile int tokens;

  private record Timing(double firstMillis, double totalMillis) {}

  private GatewayBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/v1/", GatewayBenchmark::serve);
    server.start();
    URI direct = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    Path socket = Files.createTempDirectory("playoff-benchmark").resolve("gateway");
    int port;
    try (ServerSocket free = new ServerSocket(0)) {
      port = free.getLocalPort();
    }
    Process socat =
        new ProcessBuilder(
                "socat",
                "-b262144",
                "TCP-LISTEN:" + port + ",bind=127.0.0.1,fork,nodelay",
                "UNIX:" + socket)
            .start();
    try (Gateway gateway =
        new Gateway(socket, ModelServers.connect(Server.at(direct)), "m", () -> {}, Json::write)) {
      URI through = URI.create("http://127.0.0.1:" + port);
      for (int kib : List.of(40, 250)) {
        tokens = 1;
        List<Timing> medians = compare(direct, through, kib, 300);
        System.out.printf(
            "first token, %d KiB request: %.2f ms direct, %.2f ms through the gateway%n",
            kib, medians.get(0).firstMillis(), medians.get(1).firstMillis());
      }
      tokens = 2000;
      List<Timing> medians = compare(direct, through, 40, 5);
      System.out.printf(
          "stream of 2,000 tokens: %.1f tokens/s direct, %.1f through the gateway%n",
          2e6 / medians.get(0).totalMillis(), 2e6 / medians.get(1).totalMillis());
      gateway.traffic().throwFailure();
    } finally {
      socat.descendants().forEach(ProcessHandle::destroy);
      socat.destroy();
      server.stop(0);
      Files.deleteIfExists(socket);
      Files.delete(socket.getParent());
    }
  }

  /** In turns, so that the machine's load falls on both alike. */
  private static List<Timing> compare(URI direct, URI through, int kib, int turns)
      throws Exception {
    Map<String, String> message = Map.of("role", "user", "content", "let x = \"y\";\n".repeat(64));
    String body = Json.write(Map.of("stream", true, "messages", Collections.nCopies(kib, message)));
    List<Timing> plain = new ArrayList<>();
    List<Timing> gated = new ArrayList<>();
    for (int turn = 0; turn < turns; turn++) {
      plain.add(time(direct, body));
      gated.add(time(through, body));
    }
    return List.of(median(plain), median(gated));
  }

  private static Timing median(List<Timing> timings) {
    return new Timing(
        Quantiles.median().compute(timings.stream().map(Timing::firstMillis).toList()),
        Quantiles.median().compute(timings.stream().map(Timing::totalMillis).toList()));
  }

  private static Timing time(URI address, String body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve("/v1/chat/completions"))
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    long start = System.nanoTime();
    try (InputStream reply =
        CLIENT.send(request, HttpResponse.BodyHandlers.ofInputStream()).body()) {
      reply.skipNBytes(TOKEN.length);
      long first = System.nanoTime();
      reply.skipNBytes((long) TOKEN.length * (tokens - 1) + END.length);
      Timing timing = new Timing((first - start) / 1e6, (System.nanoTime() - start) / 1e6);
      reply.transferTo(OutputStream.nullOutputStream());
      return timing;
    }
  }

  private static void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
      exchange.sendResponseHeaders(200, 0);
      OutputStream reply = exchange.getResponseBody();
      if (exchange.getRequestMethod().equals("GET")) {
        reply.write("{\"data\": []}".getBytes(UTF_8));
        return;
      }
      long start = System.nanoTime();
      for (int token = 1; token <= tokens; token++) {
        reply.write(TOKEN);
        reply.flush();
        LockSupport.parkNanos(start + token * 1_000_000L - System.nanoTime());
      }
      reply.write(END);
    }
  }
}
