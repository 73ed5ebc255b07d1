package dev.playoff.scoreboard.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Connects the scoreboard to an HTTP server. */
public final class Routes {
  private static final int LARGEST_FORM = 1 << 20;
  private static final Map<String, String> SAFE_HEADERS =
      Map.of(
          Response.POLICY,
          "frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "private, no-cache");

  private final Router router;
  private final Map<HttpServerResponse, String> listeners = new ConcurrentHashMap<>();

  /** Puts every route of the router, whoever adds it, behind the access rules. */
  public Routes(Router router, Access access) {
    this.router = router;
    router.route().order(Integer.MIN_VALUE).handler(context -> guard(context, access));
  }

  /** Answers every path but those of the metrics and health checks. */
  public void serve(Function<Request, Response> site) {
    router.get("/events/:campaign").handler(this::listen);
    router.post().handler(BodyHandler.create(false).setBodyLimit(LARGEST_FORM));
    router
        .routeWithRegex("/(?!q/).*")
        .blockingHandler(
            context -> send(context, site.apply(request(context, fields(context)))), false);
  }

  /** Tells the open pages of a campaign to load themselves again. */
  public void announce(String campaign) {
    listeners.forEach(
        (listener, wanted) -> {
          if (wanted.equals(campaign) && !listener.writeQueueFull()) {
            listener.write("data: changed\n\n");
          }
        });
  }

  private static void guard(RoutingContext context, Access access) {
    Optional<Response> refusal;
    try {
      refusal = access.refusal(request(context, Map.of()));
    } catch (IllegalArgumentException e) {
      refusal = Optional.of(Response.text(400, "That address is malformed."));
    }
    refusal.ifPresentOrElse(response -> send(context, response), context::next);
  }

  private void listen(RoutingContext context) {
    HttpServerResponse response = context.response().setChunked(true);
    response.headers().addAll(SAFE_HEADERS).set(Response.TYPE, "text/event-stream");
    response.closeHandler(closed -> listeners.remove(response));
    listeners.put(response, context.pathParam("campaign"));
    // Something may have changed since the page was written.
    response.write("data: open\n\n");
  }

  private static Request request(RoutingContext context, Map<String, String> form) {
    Map<String, String> headers = new HashMap<>();
    context
        .request()
        .headers()
        .forEach(
            header -> headers.put(header.getKey().toLowerCase(Locale.ROOT), header.getValue()));
    Optional.ofNullable(context.request().authority())
        .ifPresent(host -> headers.putIfAbsent("host", host.toString()));
    String path =
        URLDecoder.decode(context.normalizedPath().replace("+", "%2B"), StandardCharsets.UTF_8);
    return new Request(context.request().method().name(), path.substring(1), form, headers);
  }

  private static Map<String, String> fields(RoutingContext context) {
    Map<String, String> fields = new HashMap<>();
    context
        .request()
        .formAttributes()
        .forEach(field -> fields.put(field.getKey(), field.getValue()));
    return fields;
  }

  private static void send(RoutingContext context, Response answer) {
    HttpServerResponse response = context.response().setStatusCode(answer.status());
    response.headers().addAll(SAFE_HEADERS);
    answer.headers().forEach(response::putHeader);
    response.end(Buffer.buffer(answer.bytes()));
  }
}
