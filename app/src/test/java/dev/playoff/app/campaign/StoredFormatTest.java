package dev.playoff.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.app.Playoff;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.Snapshot;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What users stored with a released Playoff has to open in every later one. Never remake the
 * fixture.
 */
class StoredFormatTest {
  @TempDir Path folder;

  private String run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Playoff.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(
                Stream.concat(
                        Stream.of(arguments),
                        Stream.of("--data", folder.resolve("data").toString()))
                    .toArray(String[]::new));
    assertThat(exitCode).as(err.toString()).isZero();
    return out.toString();
  }

  @Test
  void campaignStoredInVersionOneOpensWhole() throws Exception {
    Snapshot.unpack(
        Path.of(getClass().getResource("format-1.zip").toURI()), folder.resolve("data"));

    JsonNode standings = Json.MAPPER.readTree(run("status", "stored", "--json"));
    assertThat(standings.path("state").asText()).isEqualTo("finished");
    assertThat(
            standings
                .path("entries")
                .valueStream()
                .map(
                    entry ->
                        Stream.of("/model", "/build", "/total", "/open", "/metrics/requests")
                            .map(field -> entry.at(field).asText())
                            .collect(Collectors.joining(" "))))
        .containsExactly("smollm2 finished 400 100 1");
    assertThat(standings.at("/amendments/0/reason").asText()).isEqualTo("Loading counts for less.");

    run("export", "stored", "--out", folder.resolve("site").toString());
    try (Stream<Path> site = Files.walk(folder.resolve("site"))) {
      assertThat(site.map(Path::toString))
          .anyMatch(file -> file.endsWith(".jpg"))
          .anyMatch(file -> file.endsWith("game.js"));
    }
  }
}
