package dev.playoff.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.app.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RejudgeIT {
  private static final String RUBRIC =
      """
      areas:
        - id: page
          points: 1000
          items:
            - {id: loads, title: Loads, points: %d, checks: [desktop.loads]}
            - {id: offline, title: Offline, points: %d, checks: [files.offline]}
      """;

  @TempDir Path folder;

  private void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
  }

  private List<String> ranking(String... command) throws IOException {
    return Launched.start(folder, command)
        .json()
        .path("entries")
        .valueStream()
        .map(
            entry ->
                entry.path("model").asText()
                    + " "
                    + entry.path("build").asText()
                    + " "
                    + entry.path("total").asInt())
        .toList();
  }

  @Test
  void importedEntriesAreRankedAndANewRubricCountsOnlyOnceApplied() throws IOException {
    write(
        "page/contest.yaml",
        "{genre: any, time-limit: 5m, rounds: [{id: v1, suites: [desktop], prompt: [v1.md], rubric: [v1.yaml]}]}");
    write("page/v1.md", "Make a page.");
    write("page/v1.yaml", RUBRIC.formatted(700, 300));
    write("campaign.yaml", "{name: pages, contests: [./page]}");
    write("games/cut_page_v1/index.html", "<script>function (</script>");
    write(
        "games/online_page_v1/index.html",
        "<h1>Hello</h1><script src='https://cdn.example.invalid/a.js'></script>");
    List<String> first = List.of("online imported 700", "cut imported 300");
    assertThat(ranking("import", "campaign.yaml", "games", "--json")).isEqualTo(first);

    write("page/v1.yaml", RUBRIC.formatted(100, 900));
    JsonNode preview =
        Launched.start(folder, "rejudge", "campaign.yaml", "--judge-only", "--json").json();
    assertThat(preview.at("/entries/0/entry/model").asText()).isEqualTo("cut");
    assertThat(preview.at("/entries/0/changes").toString())
        .contains("{\"of\":\"rank\",\"from\":\"2\",\"to\":\"1\"}");
    assertThat(ranking("status", "--json")).isEqualTo(first);

    Launched.start(
            folder,
            "rejudge",
            "campaign.yaml",
            "--judge-only",
            "--apply",
            "--amend",
            "Offline matters more.",
            "--json")
        .json();
    assertThat(ranking("status", "--json"))
        .containsExactly("cut imported 900", "online imported 100");
    try (Stream<Path> jobs =
        Files.list(folder.resolve("data/s3/playoff/campaigns/pages/jobs/page/v1/cut/1"))) {
      assertThat(jobs.map(job -> job.getFileName().toString()))
          .containsExactlyInAnyOrder(
              "build-1", "metrics-1", "playtest-1", "judging-1", "judging-2");
    }

    write("page/checks.yaml", "checks: [{id: greets, steps: [{wait: 1s}], shows: [Hello]}]");
    write(
        "page/contest.yaml",
        Files.readString(folder.resolve("page/contest.yaml"))
            .replace("prompt:", "checks: checks.yaml, prompt:"));
    Launched refused = Launched.start(folder, "rejudge", "campaign.yaml");
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("scripted checks cannot change");
  }

  @Test
  void roundUnderBlindReviewStaysOffTheTerminal() throws IOException {
    write("campaign.yaml", "{name: sealed, contests: [quick], review: blind}");
    Files.createDirectories(folder.resolve("games/secretive_quick_v1"));
    Launched run = Launched.start(folder, "import", "campaign.yaml", "games", "--json");
    assertThat(run.json().toString()).doesNotContain("secretive");
    assertThat(run.err()).contains("Under blind review");
  }
}
