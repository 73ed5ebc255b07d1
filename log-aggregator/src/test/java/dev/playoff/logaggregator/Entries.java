package dev.playoff.logaggregator;

import dev.playoff.core.entry.Snapshot;
import dev.playoff.logaggregator.files.EntryFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Entries for tests. */
public final class Entries {

  private Entries() {}

  /** Writes pairs of path and content into a folder, and reads it as a snapshot. */
  public static EntryFiles of(Path folder, String... pathsAndContents) throws IOException {
    for (int index = 0; index < pathsAndContents.length; index += 2) {
      Path file = folder.resolve(pathsAndContents[index]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, pathsAndContents[index + 1]);
    }
    Path archive = Files.createTempFile("entry", ".zip");
    try {
      return new EntryFiles(folder, Snapshot.pack(folder, archive));
    } finally {
      Files.delete(archive);
    }
  }
}
