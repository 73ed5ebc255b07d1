package dev.playoff.agentrunner.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.entry.Exchange;
import dev.playoff.models.server.ModelServer;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One request on its way to the server, and the reply on its way back. */
final class Call {
  private static final int MOST_REPLY_BYTES = 64 << 20;
  private static final List<String> PASSED_HEADERS = List.of("Content-Type", "Retry-After");

  private final HttpServerRequest agent;
  private final ModelServer server;
  private final ByteArrayOutputStream reply = new ByteArrayOutputStream();
  private volatile boolean sent;
  private volatile boolean hungUp;
  private volatile long lastHeard;
  private long firstHeard;
  private int status;
  private @Nullable Closeable wait;

  Call(HttpServerRequest agent, ModelServer server) {
    this.agent = agent;
    this.server = server;
  }

  String header(String name) {
    return requireNonNullElse(agent.getHeader(name), "");
  }

  /** How long the server has said nothing. */
  Duration silence() {
    return sent ? lastSilence() : Duration.ZERO;
  }

  Duration lastSilence() {
    return Duration.ofNanos(System.nanoTime() - lastHeard);
  }

  /** Whether our side ended it, and not the server. */
  boolean hungUp() {
    return hungUp;
  }

  synchronized void hangUp() {
    hungUp = true;
    IOUtils.closeQuietly(wait);
  }

  Exchange relay(int number, String request) {
    Instant started = Instant.now();
    long start = System.nanoTime();
    lastHeard = start;
    sent = true;
    boolean complete = pass(request);
    sent = false;
    long end = System.nanoTime();
    String text = server.withoutKey(reply.toString(UTF_8));
    return new Exchange(
        number,
        started,
        ((reply.size() == 0 ? end : firstHeard) - start) / 1e6,
        (end - start) / 1e6,
        agent.getHeader("x-parent-session-id"),
        request,
        status,
        text,
        // An agent may hang up as soon as it has read the last event.
        complete || text.stripTrailing().endsWith("[DONE]"));
  }

  private boolean pass(String request) {
    HttpServerResponse response = agent.response();
    try {
      waitOn(Thread.currentThread()::interrupt);
      HttpResponse<InputStream> answer = server.stream(request);
      try (InputStream body = answer.body()) {
        waitOn(body);
        status = answer.statusCode();
        response.setStatusCode(status).setChunked(true);
        for (String name : PASSED_HEADERS) {
          answer.headers().firstValue(name).ifPresent(value -> response.putHeader(name, value));
        }
        copy(body, response);
        return !hungUp;
      }
    } catch (IOException | InterruptedException e) {
      // From here on, a closed connection is not the agent's doing.
      response.closeHandler(null);
      if (status == 0) {
        Gateway.refuse(agent, 502, "The model server did not answer.");
      } else {
        agent.connection().close();
      }
      return false;
    } finally {
      waitOn(null);
      // The interrupt was only meant for the wait, and the recorder needs this thread.
      Thread.interrupted();
    }
  }

  private void copy(InputStream body, HttpServerResponse response) throws IOException {
    byte[] piece = new byte[16 << 10];
    for (int length = body.read(piece); length >= 0; length = body.read(piece)) {
      lastHeard = System.nanoTime();
      firstHeard = reply.size() == 0 ? lastHeard : firstHeard;
      if (status == 200) {
        response.write(Buffer.buffer(length).appendBytes(piece, 0, length));
      }
      reply.write(piece, 0, length);
      if (reply.size() > MOST_REPLY_BYTES) {
        hangUp();
        throw new IOException("The reply has no end.");
      }
    }
    // An error is passed on whole, since it may repeat the key.
    response.end(status == 200 ? "" : server.withoutKey(reply.toString(UTF_8)));
  }

  /** Names what a hang-up must close in order to end the wait that follows. */
  private synchronized void waitOn(@Nullable Closeable next) {
    wait = next;
    if (hungUp) {
      IOUtils.closeQuietly(next);
    }
  }
}
