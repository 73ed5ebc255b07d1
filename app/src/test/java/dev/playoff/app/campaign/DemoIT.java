package dev.playoff.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.app.Launched;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
  @TempDir static Path folder;
  private static JsonNode standings;
  private static String progress;

  @BeforeAll
  static void runTheDemo() throws IOException {
    Launched demo = Launched.start(folder, "demo", "--until", "v1", "--json");
    standings = demo.json();
    progress = demo.err();
  }

  private static JsonNode entry(String model) {
    return standings
        .path("entries")
        .valueStream()
        .filter(
            entry ->
                entry.path("model").asText().equals("scripted-" + model)
                    && entry.path("round").asText().equals("v1"))
        .findFirst()
        .orElseThrow();
  }

  private static String verdict(String model, String check) {
    return entry(model)
        .path("checks")
        .valueStream()
        .filter(found -> found.path("id").asText().equals(check))
        .findFirst()
        .orElseThrow()
        .path("verdict")
        .asText();
  }

  @Test
  void goodOutranksBrokenWhichOutranksDead() {
    assertThat(standings.path("state").asText()).isEqualTo("finished");
    assertThat(
            Stream.of("good", "broken", "dead", "no-files")
                .map(model -> entry(model).path("rank").asInt()))
        .containsExactly(1, 2, 3, 4);
    assertThat(
            Stream.of("good", "broken", "dead")
                .map(model -> entry(model).path("playable").asText()))
        .containsExactly("yes", "no", "no");
  }

  @Test
  void plantedDefectsAreFoundByPlay() {
    assertThat(verdict("good", "desktop.keys")).isEqualTo("PASS");
    assertThat(verdict("broken", "desktop.keys")).isEqualTo("FAIL");
    assertThat(verdict("dead", "desktop.no-errors")).isEqualTo("FAIL");
    assertThat(entry("dead").path("dead").asBoolean()).isTrue();
  }

  @Test
  void noFilesScoresZeroAndSaysWhy() {
    assertThat(entry("no-files").path("total").isNumber()).isTrue();
    assertThat(entry("no-files").path("total").asDouble()).isZero();
    assertThat(entry("no-files").path("open").asDouble()).isZero();
    assertThat(entry("no-files").at("/metrics/noFilesCause").asText()).contains("text");
  }

  @Test
  void withNoJudgeTheReviewPointsStayOpen() {
    assertThat(entry("good").path("open").asDouble()).isGreaterThan(400);
    assertThat(entry("good").at("/metrics/requests").asInt()).isEqualTo(3);
    assertThat(entry("good").at("/metrics/generatedTokens").asInt()).isPositive();
  }

  @Test
  void statusGivesTheSameStandingsAndEveryScreenSaysScripted() throws IOException {
    assertThat(Launched.start(folder, "status", "--json").json()).isEqualTo(standings);
    Launched status = Launched.start(folder, "status", "demo");
    assertThat(status.exitCode()).isZero();
    assertThat(List.of(progress, status.out()))
        .allSatisfy(screen -> assertThat(screen).contains("contestants are scripted"));
  }
}
