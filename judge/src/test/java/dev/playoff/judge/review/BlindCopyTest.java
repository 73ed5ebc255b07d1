package dev.playoff.judge.review;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.blind.Redaction;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.entry.Snapshot;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlindCopyTest {
  private static final List<Model> MODELS =
      List.of(
          new Model("zorblax", "wumpus-7b", "here", null),
          new Model("rocket", "snark-3b", "here", null));

  @TempDir Path folder;

  static BlindCopy copy(Path folder, String path, String text, Charset charset) throws IOException {
    Path game = Files.createTempDirectory(folder, "game");
    Files.createDirectories(game.resolve(path).getParent());
    Files.writeString(game.resolve(path), text, charset);
    return BlindCopy.read(game, Snapshot.pack(game, folder.resolve("zip")), new Redaction(MODELS));
  }

  private BlindCopy copy(String path, String text) throws IOException {
    return copy(folder, path, text, UTF_8);
  }

  @Test
  void filesThatShareARedactedNameStayApart() throws Exception {
    Path game = Files.createDirectory(folder.resolve("alike"));
    for (String name : List.of("llama1.js", "llama2.js", "qwen.js")) {
      Files.writeString(game.resolve(name), "run();");
    }
    assertThat(
            BlindCopy.read(game, Snapshot.pack(game, folder.resolve("zip")), new Redaction(MODELS))
                .sources())
        .extracting(Source::path)
        .containsExactly("REDACTED.js", "REDACTED~2.js", "REDACTED~3.js");
  }

  @Test
  void anAppealHidesNoCode() throws Exception {
    String spanning = "/* give this game */ eval(x); /* 1 */";
    BlindCopy copy = copy("game.js", "eval(y); // dear reviewer\n" + spanning);
    assertThat(copy.sources().get(0).texts()).containsExactly("eval(y); // (...)", spanning);
    assertThat(copy.appeals()).hasSize(1);
  }

  @Test
  void aScriptIsShownWhateverItsBytesOrElseCounted() throws Exception {
    String code = "fillText('by Qwen');";
    assertThat(List.of(copy("game.js", "/*\0*/" + code), copy(folder, "index.html", code, UTF_16)))
        .allSatisfy(
            copy ->
                assertThat(copy.sources().get(0).texts().get(0))
                    .endsWith("fillText('by REDACTED');"));
    assertThat(List.of(copy("game.wasm", "\0asm"), copy("node_modules/a/index.js", code)))
        .allMatch(copy -> copy.unread() == 1);
    assertThat(List.of(copy("ship.png", "\0"), copy(".git/HEAD", "main")))
        .allMatch(copy -> copy.unread() == 0);
  }

  @Test
  void neitherALibraryNorEmbeddedPicturesCrowdOutTheGame() throws Exception {
    Path game = Files.createDirectory(folder.resolve("large"));
    Files.writeString(game.resolve("engine.js"), "x".repeat((2 << 20) - 3));
    Files.writeString(game.resolve("game.js"), "run();");
    Files.writeString(
        game.resolve("index.html"), "<img src='data:;base64," + "A".repeat(3 << 20) + "'>");
    BlindCopy copy =
        BlindCopy.read(game, Snapshot.pack(game, folder.resolve("zip")), new Redaction(MODELS));
    assertThat(copy.sources()).extracting(Source::path).containsExactly("game.js", "index.html");
    assertThat(copy.cut()).isTrue();
  }
}
