package dev.playoff.testrunner.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutFolderTest {
  @TempDir Path root;

  @Test
  void somebodyElsesReportIsNeverOverwritten() throws IOException {
    Path theirs = Files.writeString(root.resolve("report.html"), "theirs");

    assertThatThrownBy(() -> OutFolder.prepare(root)).isInstanceOf(BadInput.class);
    assertThat(theirs).hasContent("theirs");
  }

  @Test
  void nextBatchClearsOnlyTheLastOnesFiles() throws IOException {
    OutFolder.prepare(root);
    Path stale = Files.createDirectories(root.resolve("playtests/1-old"));
    Path notes = Files.createFile(root.resolve("notes.txt"));

    OutFolder.prepare(root);

    assertThat(stale).doesNotExist();
    assertThat(notes).exists();
  }
}
