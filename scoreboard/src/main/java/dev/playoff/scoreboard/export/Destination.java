package dev.playoff.scoreboard.export;

import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The folder that an export goes to. Files gather in a hidden folder within it, and replace an
 * earlier export only at the end. What else lies there, such as {@code .git} or {@code CNAME},
 * stays.
 */
final class Destination implements AutoCloseable {
  private static final String MARK = ".playoff-export";
  private static final List<String> FOLDERS =
      List.of("en", "ko", "api", "assets", "photos", "play");

  private final Path folder;
  private final boolean existed;
  private final Path draft;

  Destination(Path folder) throws IOException {
    this.folder = folder;
    existed = Files.exists(folder);
    Optional<String> taken =
        ours()
            .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
            .findFirst();
    if (taken.isPresent() && !Files.exists(folder.resolve(MARK))) {
      throw new BadInput(
          folder.resolve(taken.get())
              + " exists and is not from an earlier export. Choose another --out.");
    }
    try {
      draft = Files.createTempDirectory(Files.createDirectories(folder), ".draft");
    } catch (IOException e) {
      throw new BadInput(folder + " cannot be written to (" + e + "). Choose another --out.", e);
    }
  }

  void write(String path, byte[] content) {
    Path file = draft.resolve(path).normalize();
    if (!file.startsWith(draft.normalize())) {
      throw new OurFailure("An entry names a file outside its folder: " + path);
    }
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, content);
    } catch (IOException e) {
      throw new OurFailure(path + " could not be written in " + folder + " (" + e + ").", e);
    }
  }

  void publish() throws IOException {
    Files.write(folder.resolve(MARK), new byte[0]);
    // Without it, GitHub Pages leaves out files whose names begin with an underscore.
    Files.write(folder.resolve(".nojekyll"), new byte[0]);
    for (String name : ours().toList()) {
      if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        FileUtils.forceDelete(folder.resolve(name).toFile());
      }
      if (Files.exists(draft.resolve(name))) {
        Files.move(draft.resolve(name), folder.resolve(name));
      }
    }
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteDirectory(draft.toFile());
    if (!existed && FileUtils.isEmptyDirectory(folder.toFile())) {
      Files.delete(folder);
    }
  }

  private static Stream<String> ours() {
    return Stream.concat(FOLDERS.stream(), Reports.NAMES.stream());
  }
}
