package dev.playoff.testrunner.batch;

import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where a batch's photos and report go. It replaces an earlier batch's files, and nobody else's.
 */
public final class OutFolder {
  /** The name of the overview, and of each game's page. */
  public static final String PAGE = "report.html";

  private static final String PLAYTESTS = "playtests";
  private static final String MARK = ".playoff-report";
  private static final List<String> OWN_NAMES = List.of(PAGE, PLAYTESTS);
  private static final int LONGEST_NAME = 60;

  private final Path root;

  private OutFolder(Path root) {
    this.root = root;
  }

  /** Takes the given folder, or else makes a temporary one. */
  public static OutFolder prepare(@Nullable Path given) {
    try {
      Path root =
          given == null ? Files.createTempDirectory("playoff-test-") : given.toAbsolutePath();
      for (String name : OWN_NAMES) {
        if (Files.exists(root.resolve(name)) && !isMarked(root)) {
          throw new BadInput(
              root.resolve(name) + " is not Playoff's and would be lost. Choose another --out.");
        }
      }
      Files.createDirectories(root.resolve(PLAYTESTS));
      Files.writeString(root.resolve(MARK), "The next playoff test replaces " + OWN_NAMES + ".\n");
      PathUtils.deleteDirectory(root.resolve(PLAYTESTS));
      Files.deleteIfExists(root.resolve(PAGE));
      return new OutFolder(root.normalize());
    } catch (IOException e) {
      throw new BadInput("Cannot write the report (" + e + "). Choose another --out.", e);
    }
  }

  public Path root() {
    return root;
  }

  /** A game's own folder. The number keeps games of the same name apart. */
  public Path folder(int number, Game game) {
    String plain = game.name().replaceAll("[^A-Za-z0-9]+", "-");
    String name = number + "-" + plain.substring(Math.max(0, plain.length() - LONGEST_NAME));
    return root.resolve(PLAYTESTS).resolve(name.replace("--", "-").toLowerCase(Locale.ROOT));
  }

  static boolean isMarked(Path folder) {
    return Files.exists(folder.resolve(MARK));
  }

  static boolean isOurs(Path path) {
    return OWN_NAMES.contains(path.getFileName().toString())
        && Files.exists(path.resolveSibling(MARK));
  }
}
