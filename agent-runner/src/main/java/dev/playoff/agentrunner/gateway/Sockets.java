package dev.playoff.agentrunner.gateway;

import com.google.common.base.Suppliers;
import dev.playoff.core.fault.OurFailure;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.SocketAddress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** HTTP servers on Unix sockets, which reach into a sandbox that has no network. */
final class Sockets {
  private static final int MOST_CONNECTIONS = 128;

  // Its own, since Quarkus's does not use the native transport. Daemon threads need no closing.
  private static final Supplier<Vertx> VERTX =
      Suppliers.memoize(
          () ->
              Vertx.vertx(
                  new VertxOptions()
                      .setPreferNativeTransport(true)
                      .setUseDaemonThread(true)
                      .setEventLoopPoolSize(1)
                      .setFileSystemOptions(
                          new FileSystemOptions().setClassPathResolvingEnabled(false))));

  private Sockets() {}

  static Vertx vertx() {
    return VERTX.get();
  }

  static HttpServer listen(Path socket, Handler<HttpServerRequest> handler) throws IOException {
    if (!vertx().isNativeTransportEnabled()) {
      throw new OurFailure(
          "The gateway cannot load Netty's epoll library. If the temp folder is mounted noexec,"
              + " set io.netty.native.workdir to another in JAVA_TOOL_OPTIONS.",
          vertx().unavailableNativeTransportCause());
    }
    AtomicInteger connections = new AtomicInteger();
    return await(
        vertx()
            .createHttpServer(
                new HttpServerOptions().setHttp2ClearTextEnabled(false).setMaxChunkSize(1 << 18))
            .connectionHandler(
                connection -> {
                  connection.exceptionHandler(hungUp -> connection.close());
                  connection.closeHandler(closed -> connections.decrementAndGet());
                  if (connections.incrementAndGet() > MOST_CONNECTIONS) {
                    connection.close();
                  }
                })
            .requestHandler(handler)
            .listen(SocketAddress.domainSocketAddress(socket.toString())));
  }

  /** Waits through an interrupt, since what is opened must also be closed. */
  static <T> T await(Future<T> future) throws IOException {
    try {
      return future.toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw new IOException("The gateway's socket failed: " + e.getCause(), e);
    }
  }
}
