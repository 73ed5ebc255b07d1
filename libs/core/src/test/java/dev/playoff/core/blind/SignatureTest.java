package dev.playoff.core.blind;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Folder;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SignatureTest {
  private static final Server SERVER = Server.at(URI.create("http://127.0.0.1:1"));
  private static final Campaign CAMPAIGN =
      Campaign.named("c")
          .model(SERVER, new Model("zorblax", "wumpus-7b", SERVER.name(), null))
          .model(SERVER, new Model("rocket", "snark-3b", SERVER.name(), null))
          .build();
  private static final Signature SIGNATURE =
      new Signature(CAMPAIGN, new EntryId("c", "game", "v1", "zorblax", 1));

  private static Folder game(String path, String text) {
    return new Folder(Map.of(path, () -> text.getBytes(UTF_8)));
  }

  @Test
  void nameThatCannotReachTheScreenIsNone() {
    assertThat(
            List.of(
                game("game.js", "// It's by Zorblax\nrun('$1'); /* Qwen\n */"),
                game("index.html", "<!-- Zorblax --><script>\n// Qwen's\n</script>"),
                game("game.js", "fillText('rocket');"),
                game("README.md", "By Zorblax"),
                game("ship.png", "\0"),
                game(".git/config", "name = Zorblax")))
        .noneMatch(SIGNATURE::mayBeIn);
  }

  @Test
  void nameThatCouldIsFoundAndIsGoneFromTheRedactedCopy() {
    assertThat(
            List.of(
                game("game.js", "fillText('Stars // by Zorblax');"),
                game("game.js", "show(`\n// by Wumpus\n`);"),
                game("game.js", "fillText('Snark 3B');"),
                game("index.html", "<p>\n// by Qwen\n</p>"),
                game("index.html", "<script>show('<!-- Qwen -->')</script>"),
                game("node_modules/a/index.js", "fillText('by Qwen');"),
                game("zorblax.js", "run();"),
                new Folder(Map.of("index.html", () -> "by Qwen".getBytes(UTF_16)))))
        .allMatch(SIGNATURE::mayBeIn)
        .noneMatch(
            game -> SIGNATURE.mayBeIn(game.rewritten(new Redaction(CAMPAIGN.models())::apply)));
  }

  @Test
  void compiledCodeMayHoldAnything() {
    assertThat(SIGNATURE.mayBeIn(game("game.wasm", "\0asm"))).isTrue();
  }

  @Test
  void embeddedPictureIsNeitherSearchedNorDamaged() {
    String picture = "'data:image/png;base64," + "A".repeat(200) + "/Qwen+ZORBLAX='";
    assertThat(SIGNATURE.mayBeIn(game("game.js", picture))).isFalse();
    assertThat(new Redaction(CAMPAIGN.models()).apply(picture + ", 'Qwen'"))
        .isEqualTo(picture + ", 'REDACTED'");
  }
}
