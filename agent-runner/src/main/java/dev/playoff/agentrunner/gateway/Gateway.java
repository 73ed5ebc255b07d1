package dev.playoff.agentrunner.gateway;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.Exchange;
import dev.playoff.models.server.ModelServer;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * A sandbox's only way to its model. It passes chat requests alone, pins them to one model, adds
 * the real key, streams each reply as it comes, and records both.
 */
public final class Gateway implements AutoCloseable {
  /** What every agent calls its model. Agents choose their prompts and sampling by that name. */
  public static final String MODEL = "contestant";

  private static final int MOST_REQUEST_BYTES = 8 << 20;
  private static final int MOST_REQUESTS_AT_ONCE = 16;

  private final ModelServer server;
  private final String id;
  private final Runnable permission;
  private final Consumer<Exchange> recorder;
  private final Traffic traffic;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setNameFormat("gateway-%d").setDaemon(true).build());
  private final HttpServer listener;

  /**
   * @param id the model's id on the server
   * @param permission runs before each request, and throws to forbid it
   * @param recorder gets each exchange as it ends, on any thread. Its failure is our error.
   */
  public Gateway(
      Path socket, ModelServer server, String id, Runnable permission, Consumer<Exchange> recorder)
      throws IOException {
    this.server = server;
    this.id = id;
    this.permission = permission;
    this.recorder = recorder;
    traffic = new Traffic(server);
    listener = Sockets.listen(socket, this::route);
  }

  public Traffic traffic() {
    return traffic;
  }

  /** Hangs up on both sides, and returns once every exchange is recorded. */
  @Override
  public void close() throws IOException {
    threads.shutdown();
    traffic.calls().forEach(Call::hangUp);
    Sockets.await(listener.close());
    Uninterruptibles.awaitTerminationUninterruptibly(threads);
  }

  private void route(HttpServerRequest request) {
    request.exceptionHandler(hungUp -> request.connection().close());
    switch (request.method() + " " + request.path()) {
      case "POST /v1/chat/completions" -> collect(request);
      case "GET /v1/models" ->
          answer(
              request,
              200,
              Map.of("object", "list", "data", List.of(Map.of("id", MODEL, "object", "model"))));
      default -> refuse(request, 403, "The gateway passes only POST /v1/chat/completions.");
    }
  }

  private void collect(HttpServerRequest request) {
    if (traffic.calls().size() >= MOST_REQUESTS_AT_ONCE) {
      refuse(request, 429, "More than " + MOST_REQUESTS_AT_ONCE + " requests at once.");
      return;
    }
    Call call = new Call(request, server);
    Buffer body = Buffer.buffer();
    traffic.calls().add(call);
    Runnable drop =
        () -> {
          request.handler(null).endHandler(null);
          traffic.calls().remove(call);
        };
    request.response().closeHandler(closed -> drop.run());
    request.handler(
        piece -> {
          if (body.appendBuffer(piece).length() > MOST_REQUEST_BYTES) {
            drop.run();
            refuse(request, 413, "The request is larger than 8 MiB.");
          }
        });
    request.endHandler(
        end -> {
          request.response().closeHandler(closed -> call.hangUp());
          if (!threads.isShutdown()) {
            threads.execute(() -> relay(request, call, body.getBytes()));
          }
        });
  }

  private void relay(HttpServerRequest request, Call call, byte[] body) {
    try {
      ObjectNode pinned;
      try {
        pinned = PinnedRequest.of(body);
      } catch (IllegalArgumentException e) {
        refuse(request, 400, String.valueOf(e.getMessage()));
        return;
      }
      permission.run();
      Exchange exchange = call.relay(traffic.next(call), server.chatRequest(id, pinned));
      traffic.ended(call, exchange);
      // A recorder that waits for the bucket must not use up the agent's places.
      traffic.calls().remove(call);
      recorder.accept(exchange);
    } catch (RuntimeException e) {
      traffic.fail(e);
      if (!request.response().headWritten()) {
        refuse(request, 503, "The gateway is closed.");
      }
    } finally {
      traffic.calls().remove(call);
    }
  }

  static void refuse(HttpServerRequest request, int status, String message) {
    answer(request, status, Map.of("error", Map.of("message", message, "type", "gateway")));
  }

  private static void answer(HttpServerRequest request, int status, Object body) {
    request
        .response()
        .setStatusCode(status)
        .putHeader("Content-Type", "application/json")
        .end(Json.write(body));
  }
}
