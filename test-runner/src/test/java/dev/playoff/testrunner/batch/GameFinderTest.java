package dev.playoff.testrunner.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameFinderTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    "index.html help.html dist/index.html, .",
    "INDEX.HTM help.html, .",
    "game.html pictures/ship.png, .",
    "src/index.html assets/ship.png, .",
    "main.js, .",
    "a.html b.HTML pictures/ship.png, a.html b.HTML",
    "a/index.html b/game.html c.html d/main.js, a b c.html d",
    "one/v1/index.html one/v2/index.html two/v1/index.html, one/v1 one/v2 two/v1",
    "a/index.html unfinished/main.js, a unfinished",
    "a/index.html b/index.html css/site.css unfinished/main.js, a b unfinished",
    "a/index.html .git/x.html node_modules/x/index.html, a"
  })
  void folderStandsForTheGamesThatAPersonWouldSeeInIt(String files, String games)
      throws IOException {
    create(files.split(" "));

    assertThat(found(root)).containsExactly(games.split(" "));
  }

  @Test
  void gameIsPlayedOnceHoweverOftenItIsReached() throws IOException {
    create("a/index.html", "b/index.html");
    Files.createSymbolicLink(root.resolve("loop"), root);

    assertThat(found(root.resolve("b"), root)).containsExactly("b", "a");
  }

  @Test
  void earlierReportIsNotAGame() throws IOException {
    create("a/index.html", "b/index.html");
    OutFolder.prepare(root);
    OutFolder.prepare(root.resolve("out"));
    create("report.html", "playtests/1-a/report.html", "out/report.html");

    assertThat(found(root)).containsExactly("a", "b");
  }

  @Test
  void wrongPathIsNamed() throws IOException {
    create("game.zip");

    assertThatThrownBy(() -> found(root.resolve("absent")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("absent does not exist");
    assertThatThrownBy(() -> found(root.resolve("game.zip")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("game.zip is not an .html file");
  }

  private void create(String... files) throws IOException {
    for (String file : files) {
      Files.createDirectories(root.resolve(file).getParent());
      Files.createFile(root.resolve(file));
    }
  }

  private List<String> found(Path... paths) {
    return GameFinder.find(List.of(paths)).stream()
        .map(game -> game.equals(root) ? "." : root.relativize(game).toString())
        .toList();
  }
}
