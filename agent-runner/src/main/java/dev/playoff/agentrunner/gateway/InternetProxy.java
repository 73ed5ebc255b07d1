package dev.playoff.agentrunner.gateway;

import io.vertx.core.Future;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.SocketAddress;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** The web proxy that {@code network: open} gives a sandbox, which still has no route itself. */
public final class InternetProxy implements AutoCloseable {
  /** Where the agent may connect. */
  @FunctionalInterface
  interface Policy {
    boolean allows(InetSocketAddress target) throws IOException;
  }

  private final Policy policy;
  private final NetClient tunnels = Sockets.vertx().createNetClient();
  private final HttpClient requests = Sockets.vertx().createHttpClient();
  private final HttpServer listener;

  public InternetProxy(Path socket, URI modelServer) throws IOException {
    this(socket, new PublicAddresses(List.of(InetAddress.getAllByName(modelServer.getHost()))));
  }

  InternetProxy(Path socket, Policy policy) throws IOException {
    this.policy = policy;
    listener = Sockets.listen(socket, this::handle);
  }

  @Override
  public void close() throws IOException {
    Sockets.await(Future.join(listener.close(), tunnels.close(), requests.close()));
  }

  private void handle(HttpServerRequest request) {
    boolean tunnel = request.method().equals(HttpMethod.CONNECT);
    request.pause();
    Sockets.vertx()
        .executeBlocking(() -> target(URI.create((tunnel ? "//" : "") + request.uri())), false)
        .compose(target -> tunnel ? tunnel(request, target) : forward(request, target))
        .onFailure(
            failure -> {
              if (request.response().headWritten()) {
                request.connection().close();
              } else {
                Gateway.refuse(request.resume(), 403, String.valueOf(failure.getMessage()));
              }
            });
  }

  /** The address that was checked is the one used, so a name cannot change its meaning between. */
  private SocketAddress target(URI url) throws IOException {
    if (url.getHost() != null) {
      for (InetAddress address : InetAddress.getAllByName(url.getHost())) {
        int port = url.getPort() < 0 ? 80 : url.getPort();
        if (policy.allows(new InetSocketAddress(address, port))) {
          return SocketAddress.inetSocketAddress(port, address.getHostAddress());
        }
      }
    }
    throw new IOException("Only ports 80 and 443 of public addresses can be reached.");
  }

  private Future<Void> tunnel(HttpServerRequest request, SocketAddress target) {
    return tunnels
        .connect(target)
        .compose(
            outside -> {
              outside.pause();
              return request
                  .toNetSocket()
                  .compose(inside -> Future.all(inside.pipeTo(outside), outside.pipeTo(inside)))
                  .onFailure(failure -> outside.close());
            })
        .mapEmpty();
  }

  private Future<Void> forward(HttpServerRequest request, SocketAddress target) {
    return requests
        .request(
            new RequestOptions()
                .setServer(target)
                .setMethod(request.method())
                .setAbsoluteURI(request.uri())
                .setHeaders(request.headers()))
        .compose(outside -> request.isEnded() ? outside.send() : outside.send(request))
        .compose(
            reply -> {
              request
                  .response()
                  .setStatusCode(reply.statusCode())
                  .headers()
                  .setAll(reply.headers());
              return request.response().send(reply);
            });
  }
}
