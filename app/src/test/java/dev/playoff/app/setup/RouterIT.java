package dev.playoff.app.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.app.Launched;
import dev.playoff.core.document.Json;
import dev.playoff.core.result.Metrics;
import dev.playoff.sandbox.Programs;
import dev.playoff.scripted.tiny.RealServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole campaign on the real llama-server in router mode. */
class RouterIT {
  /** A streamed reply, a whole one, one that the context cuts short, and an overflow. */
  private static final String AGENT =
      """
      #!/bin/bash
      ask() {
        printf '{"messages": [{"role": "user", "content": "%s"}], %s}' "$1" "$2" > /tmp/body
        { printf 'POST /v1/chat/completions HTTP/1.1\\r\\nHost: g\\r\\nConnection: close\\r\\n'
          printf 'Content-Length: %d\\r\\n\\r\\n' "$(wc -c < /tmp/body)"
          cat /tmp/body; } | socat STDIO,ignoreeof "TCP:$(cut -d/ -f3 <<< "$OPENAI_BASE_URL")"
      }
      ask hello '"stream": true, "max_tokens": 90'
      ask again '"max_tokens": 60'
      ask endless '"stream": true, "max_tokens": 2000'
      ask "$(seq -s , 400)" '"stream": true'
      """;

  @Test
  void modelsAreSwappedInOrderAndTheGatewayAgreesWithTheLog(@TempDir Path folder) throws Exception {
    Optional<Path> llama = Programs.find("llama-server");
    assumeTrue(llama.isPresent(), "llama-server is not installed");
    assertThat(Files.writeString(folder.resolve("agent"), AGENT).toFile().setExecutable(true))
        .isTrue();
    Map<String, Integer> contexts = Map.of("alpha", 512, "beta", 512, "gamma", 512);
    try (RealServer router = RealServer.router(llama.get(), folder, 1, contexts)) {
      Files.writeString(
          folder.resolve("campaign.yaml"),
          """
          {name: swaps, server: "%s", models: [gamma, alpha, beta], contests: shooter,
           rounds: [v1, v2], context: 512, cool-down: 0s, agent: ./agent}
          """
              .formatted(router.url()));

      JsonNode entries =
          Launched.start(folder, "run", "campaign.yaml", "--json").json().path("entries");

      assertThat(
              Pattern.compile("spawning server instance with name=(\\w+)")
                  .matcher(Files.readString(router.log()))
                  .results()
                  .map(found -> found.group(1)))
          .containsExactly("gamma", "alpha", "beta", "gamma", "alpha", "beta");
      Map<String, List<Metrics>> gateway =
          entries
              .valueStream()
              .collect(
                  Collectors.groupingBy(
                      entry -> entry.path("model").asText(),
                      Collectors.mapping(
                          entry -> Json.MAPPER.convertValue(entry.path("metrics"), Metrics.class),
                          Collectors.toList())));
      assertThat(gateway.get("beta"))
          .hasSize(2)
          .allMatch(one -> one.requests() == 3 && one.truncations() == 1 && one.overflows() == 1);
      assertThat(
              Launched.start(
                      folder, "logs", router.log().toString(), "--against", "swaps", "--json")
                  .json())
          .isEmpty();
    }
  }
}
