package dev.playoff.models.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.reply.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** HTTP to one server. It alone holds the key, and keeps it out of every message. */
final class Connection {
  /** How long a server may take over a question that needs no model. */
  static final Duration PROMPTLY = Duration.ofSeconds(5);

  private static final HttpClient CLIENT =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(15))
          .build();

  private final Server server;
  private final String key;

  Connection(Server server, Map<String, String> variables) {
    this.server = server;
    String variable = server.keyVariable();
    key = variable == null ? "" : variables.getOrDefault(variable, "").strip();
    if (variable != null && !key.matches("\\p{Graph}+")) {
      throw new BadInput(
          "%s must hold the key for %s. Set it in the environment."
              .formatted(variable, server.url()));
    }
  }

  Server server() {
    return server;
  }

  JsonNode get(String url) throws ServerDown, InterruptedException {
    return get(url, PROMPTLY);
  }

  JsonNode get(String url, Duration patience) throws ServerDown, InterruptedException {
    return accepted(send(request(url).build(), patience));
  }

  /** A missing node if the server has no such thing. */
  JsonNode find(String url) throws ServerDown, InterruptedException {
    HttpResponse<String> response = send(request(url).build(), PROMPTLY);
    return response.statusCode() == 200 ? parse(response.body()) : MissingNode.getInstance();
  }

  JsonNode post(String url, Object body, Duration patience)
      throws ServerDown, InterruptedException {
    return accepted(send(request(url, Json.write(body)), patience));
  }

  HttpRequest.Builder request(String url) {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url));
    return key.isEmpty() ? request : request.header("Authorization", "Bearer " + key);
  }

  HttpRequest request(String url, String json) {
    return request(url)
        .header("Content-Type", "application/json")
        .POST(HttpRequest.BodyPublishers.ofString(json))
        .build();
  }

  HttpResponse<InputStream> stream(HttpRequest request) throws IOException, InterruptedException {
    try {
      return CLIENT.send(request, HttpResponse.BodyHandlers.ofInputStream());
    } catch (IOException e) {
      // A server may close an idle connection just as it is used again.
      return CLIENT.send(request, HttpResponse.BodyHandlers.ofInputStream());
    }
  }

  /** Unlike a request's own time-out, the patience also covers the body. */
  HttpResponse<String> send(HttpRequest request, Duration patience)
      throws ServerDown, InterruptedException {
    CompletableFuture<HttpResponse<String>> pending =
        CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString());
    try {
      return pending.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw down("no answer within " + patience.toSeconds() + " s");
    } catch (ExecutionException e) {
      Throwable root = Throwables.getRootCause(e);
      if (root instanceof UnresolvedAddressException) {
        throw down("no such host");
      }
      throw down(
          e.getCause() instanceof ConnectException ? "no connection" : brief(root.toString()));
    } finally {
      pending.cancel(true);
    }
  }

  JsonNode accepted(HttpResponse<String> response) throws ServerDown {
    int status = response.statusCode();
    if (status == 200) {
      return parse(response.body());
    }
    String complaint = complaint(status, response.body());
    // A 500 to an order, such as to load a model, is about that order.
    if (status == 429 || status >= (response.request().method().equals("GET") ? 500 : 502)) {
      throw down(complaint);
    }
    if (status == 401 || status == 403) {
      throw new OurFailure(
          server.keyVariable() == null
              ? "%s needs a key. Put it in a variable, and name that: server: {url: ..., key: MY_KEY}."
                  .formatted(server.url())
              : "%s refused the key in %s.".formatted(server.url(), server.keyVariable()));
    }
    throw new OurFailure(
        "%s refused %s: %s".formatted(server.url(), response.uri().getPath(), complaint));
  }

  String complaint(int status, String body) {
    String error = Reply.parse(body).error();
    return "HTTP " + status + (error == null ? "" : ", " + brief(error));
  }

  /** Some servers repeat the key in their errors. A short one is a dummy, and a common word. */
  String withoutKey(String text) {
    return key.length() < 8 ? text : text.replace(key, "[key]");
  }

  private String brief(String text) {
    return Ascii.truncate(withoutKey(text).replaceAll("[\\p{Cc}\\s]+", " ").strip(), 300, "...");
  }

  private ServerDown down(String why) {
    return new ServerDown("The model server at " + server.url() + " is down (" + why + ").");
  }

  private static JsonNode parse(String body) {
    try {
      return Json.MAPPER.readTree(body);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }
}
