package dev.playoff.app.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.fault.OurFailure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
  @ParameterizedTest
  @CsvSource({"0, ignores conditional writes", "600, s off that of"})
  void unfitStoreIsNamedAtStart(int secondsAhead, String complaint) throws IOException {
    HttpServer store =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    store.createContext("/", http -> acceptAnything(http, secondsAhead));
    store.start();
    URI endpoint = URI.create("http://127.0.0.1:" + store.getAddress().getPort());
    try {
      assertThatThrownBy(
              () -> Store.outside(new BucketAddress(endpoint, "playoff", "key", "secret")))
          .isInstanceOf(OurFailure.class)
          .hasMessageContainingAll(endpoint.toString(), complaint);
    } finally {
      store.stop(0);
    }
  }

  /** As S3 stores did before they knew If-None-Match. */
  private static void acceptAnything(HttpExchange http, int secondsAhead) throws IOException {
    try (http) {
      http.getRequestBody().readAllBytes();
      http.getResponseHeaders().set("ETag", "\"0\"");
      if (!http.getRequestMethod().equals("GET")) {
        http.sendResponseHeaders(200, -1);
        return;
      }
      String reply =
          http.getRequestURI().getQuery().contains("location")
              ? "<LocationConstraint/>"
              : "<ListBucketResult><Name>playoff</Name><Contents><Key>probe</Key><LastModified>%s</LastModified></Contents></ListBucketResult>"
                  .formatted(
                      Instant.now()
                          .plusSeconds(secondsAhead)
                          .truncatedTo(ChronoUnit.SECONDS)
                          .plusMillis(1));
      http.sendResponseHeaders(200, 0);
      http.getResponseBody().write(reply.getBytes(UTF_8));
    }
  }
}
