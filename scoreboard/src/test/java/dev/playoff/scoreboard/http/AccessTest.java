package dev.playoff.scoreboard.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import java.util.HashMap;
import java.util.Map;
import okhttp3.Credentials;
import org.junit.jupiter.api.Test;

class AccessTest {
  private final Access open = new Access("127.0.0.1", null);
  private final Access guarded = new Access("0.0.0.0", "a-long-token");

  @Test
  void anotherAddressNeedsAToken() {
    assertThatThrownBy(() -> new Access("0.0.0.0", " "))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("PLAYOFF_TOKEN");
  }

  @Test
  void withoutATokenOnlyLoopbackNamesAreAnswered() {
    assertThat(status(open, "GET", "api/campaigns.json", "host", "[::1]:8080")).isEqualTo(200);
    assertThat(status(open, "GET", "api/campaigns.json", "host", "localhost.example.org"))
        .isEqualTo(403);
    assertThat(status(open, "GET", "api/campaigns.json", "host", "127.0.0.1.example.org"))
        .isEqualTo(403);
  }

  @Test
  void otherSitesMayLinkButNeitherReadNorPost() {
    assertThat(
            status(
                open,
                "GET",
                "en/index.html",
                "sec-fetch-site",
                "cross-site",
                "sec-fetch-dest",
                "document"))
        .isEqualTo(200);
    assertThat(
            status(
                open,
                "GET",
                "en/index.html",
                "sec-fetch-site",
                "cross-site",
                "sec-fetch-dest",
                "iframe"))
        .isEqualTo(403);
    assertThat(
            status(
                open,
                "POST",
                "en/a/review.html",
                "sec-fetch-site",
                "same-site",
                "sec-fetch-dest",
                "document"))
        .isEqualTo(403);
    assertThat(status(open, "POST", "en/a/review.html", "origin", "null")).isEqualTo(403);
    assertThat(status(open, "POST", "en/a/review.html", "origin", "http://localhost:8080"))
        .isEqualTo(200);
  }

  @Test
  void tokenIsABearerTokenOrAPasswordAndGuardsTheMetricsToo() {
    assertThat(status(guarded, "GET", "q/metrics")).isEqualTo(401);
    assertThat(status(guarded, "GET", "q/metrics", "authorization", "Bearer a-long"))
        .isEqualTo(401);
    assertThat(status(guarded, "GET", "q/metrics", "authorization", "Basic ???")).isEqualTo(401);
    assertThat(status(guarded, "GET", "q/metrics", "authorization", "Bearer a-long-token"))
        .isEqualTo(200);
    assertThat(
            status(
                guarded, "GET", "", "authorization", Credentials.basic("anyone", "a-long-token")))
        .isEqualTo(200);
    assertThat(status(guarded, "GET", "q/health/ready")).isEqualTo(200);
  }

  private static int status(Access access, String method, String path, String... namesAndValues) {
    Map<String, String> headers = new HashMap<>(Map.of("host", "localhost:8080"));
    for (int index = 0; index < namesAndValues.length; index += 2) {
      headers.put(namesAndValues[index], namesAndValues[index + 1]);
    }
    return access
        .refusal(new Request(method, path, Map.of(), headers))
        .map(Response::status)
        .orElse(200);
  }
}
