package dev.playoff.core.entry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FolderTest {
  @Test
  void thePageIsTheShallowestAndThenTheIndex() {
    assertThat(Folder.page(List.of("backup-index.html", "index.html"))).contains("index.html");
    assertThat(Folder.page(List.of("docs/index.html", "game.html", "a.js"))).contains("game.html");
  }
}
