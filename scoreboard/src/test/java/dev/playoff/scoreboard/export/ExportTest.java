package dev.playoff.scoreboard.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.table.Table;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.score.Game;
import dev.playoff.scoreboard.web.Seed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
  @RegisterExtension static final Store STORE = new Store();
  @TempDir Path folder;

  @Test
  void writesReportsAndReplacesAnEarlierExportButNothingElse() throws IOException {
    Seed seed =
        new Seed(
            STORE.bucket(),
            Seed.shooter("october", 1, "alpha", "bravo")
                .scripted()
                .notes(List.of("<b>[a](b)</b> | c")));
    seed.enter(
            seed.id("v1", "alpha"),
            Seed.files(
                "page.xhtml",
                "<script/>",
                "glow.frag",
                "void main() {}",
                ".git/config",
                "url = https://me:my-password@host.example/game"),
            Game.flawless())
        .failBuild(seed.id("v1", "bravo"), "The server froze.");
    export(seed).into(folder);
    Files.writeString(folder.resolve("CNAME"), "kept");
    Files.writeString(folder.resolve("en/stale.html"), "gone");
    assertThat(export(seed).into(folder).withheld())
        .singleElement()
        .asString()
        .endsWith("/page.xhtml");

    assertThat(folder.resolve("en/october/shooter/v1/alpha/1/code.html"))
        .content(UTF_8)
        .contains("void main")
        .doesNotContain("my-password");
    assertThat(folder.resolve("CNAME")).exists();
    assertThat(folder.resolve("en/stale.html")).doesNotExist();
    assertThat(folder)
        .isDirectoryRecursivelyContaining("glob:**/js/game.js")
        .isDirectoryRecursivelyContaining("glob:**/glow.frag")
        .isDirectoryNotContaining("glob:**/.draft*");
    assertThat(files())
        .noneMatch(
            file ->
                file.endsWith(".xhtml") || file.contains("review") || file.contains("live.html"));
    assertThat(folder.resolve("report.md"))
        .content(UTF_8)
        .contains(
            "scripted", "| 1 | alpha |", "The server froze.", "\\<b\\>\\[a\\](b)\\</b\\> \\| c");
    Table table = Table.read(folder.resolve("standings.csv"), List.of("model", "total"));
    JsonNode json = Json.read(Files.readAllBytes(folder.resolve("standings.json")), JsonNode.class);
    assertThat(table.rows())
        .extracting(row -> row.get("total"))
        .containsExactly(json.at("/entries/0/total").asText(), "");
  }

  @Test
  void leakStopsTheExportAndSaysWhere() {
    Seed seed =
        new Seed(STORE.bucket(), Seed.shooter("leaky", 1, "alpha").forbidden(List.of("R&D Lab")));
    seed.enter(
            seed.id("v1", "alpha"),
            Seed.files("notes.md", "\nSee /home/someone/game"),
            Game.flawless())
        .record(seed.id("v1", "alpha"), 1, "r&d lab: open-sesame");
    Export export =
        new Export(
            STORE.bucket(),
            Pulse.SHARED,
            seed.campaign(),
            Map.of("PLAYOFF_TOKEN", "open-sesame"),
            List.of());
    assertThatThrownBy(() -> export.into(folder.resolve("site")))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(
            "/notes.md:2: a home path, '/home/someone'",
            "alpha/1/transcript.html:",
            "a forbidden word, 'r&d lab'",
            "the value of PLAYOFF_TOKEN")
        .hasMessageNotContaining("open-sesame");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void sealedRoundIsLeftOut() throws IOException {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("sealed", 1, "alpha").blindReview(true));
    seed.enter(seed.id("v1", "alpha"), Seed.files(), Game.flawless());
    assertThat(export(seed).into(folder).sealed()).containsExactly("shooter/v1");
    assertThat(files()).noneMatch(file -> file.contains("alpha"));
    Stream.of("report.md", "standings.csv", "standings.json")
        .forEach(name -> assertThat(folder.resolve(name)).content(UTF_8).doesNotContain("alpha"));
  }

  @Test
  void someoneElsesSiteIsNotOverwritten() throws IOException {
    Files.writeString(folder.resolve("index.html"), "mine");
    Export export = export(new Seed(STORE.bucket(), Seed.shooter("empty", 1, "alpha")));
    assertThatThrownBy(() -> export.into(folder))
        .hasMessageContaining("not from an earlier export");
    assertThat(folder.resolve("index.html")).hasContent("mine");
  }

  @Test
  void leaksAreToldFromTheirLookalikes() {
    Campaign campaign =
        Seed.shooter("words", 1, "alpha").forbidden(List.of("art", "Acme Corp", "비밀")).build();
    Leaks leaks =
        new Leaks(
            campaign,
            Map.of(
                "HOME",
                "/root",
                "SHORT_KEY",
                "abc",
                "PLAYOFF_JUDGE_KEY_TWO_EXAMPLE",
                "one-hosts-key"),
            List.of("/home/user"));
    Function<String, List<String>> found = text -> leaks.in("a.js", text.getBytes(UTF_8));
    Stream.of(
            "drawArt()",
            "one-hosts-key",
            "ART_SIZE",
            "acme_corp",
            "theAcmeCorpGame",
            "비밀번호",
            "/root/game",
            "ls\\n/home/someone",
            "ls\\t/root/game",
            "keys\\r\\nsk-" + "a1".repeat(12),
            "C:\\Users\\nobody",
            "/home/agent2",
            "file:///Users/someone/x",
            "C:\\\\Users\\\\someone",
            "sk-" + "a1".repeat(12),
            "-----BEGIN RSA PRIVATE KEY-----")
        .forEach(leak -> assertThat(found.apply(leak)).as(leak).hasSize(1));
    Stream.of(
            "start()",
            "START",
            "https://example.org/home/page",
            "./root/x",
            "/home/user/game",
            "ls\\n/home/agent/.config is in /home/agent.",
            "abc",
            "task-list-of-the-second-stage-2")
        .forEach(harmless -> assertThat(found.apply(harmless)).as(harmless).isEmpty());
  }

  private static Export export(Seed seed) {
    return new Export(STORE.bucket(), Pulse.SHARED, seed.campaign(), Map.of(), List.of());
  }

  private List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.map(file -> folder.relativize(file).toString()).toList();
    }
  }
}
