package dev.playoff.testrunner.batch;

import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the games that a user's paths stand for. */
public final class GameFinder {
  private static final Set<String> INDEXES = Set.of("index.html", "index.htm");

  /** Folders with these names are a game's parts, and not games that lack their page. */
  private static final Set<String> PARTS =
      Set.of(
          "assets", "audio", "css", "fonts", "images", "img", "js", "lib", "scripts", "sounds",
          "sprites", "src", "styles", "vendor");

  private final Set<Path> entered = new HashSet<>();

  private GameFinder() {}

  /** Each game once, in the order of the paths and then of the names. */
  public static List<Path> find(List<Path> paths) {
    Map<Path, Path> games = new LinkedHashMap<>();
    try {
      for (Path path : paths) {
        for (Path game : gamesAt(path)) {
          games.putIfAbsent(game.toRealPath(), game);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInput("Cannot read the games: " + e, e);
    }
    return List.copyOf(games.values());
  }

  private static List<Path> gamesAt(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      // A folder with no page is still an entry, which fails to load.
      List<Path> games = new GameFinder().gamesIn(path);
      return games.isEmpty() ? List.of(path) : games;
    }
    if (!Files.exists(path)) {
      throw new BadInput(path + " does not exist. Name a game's folder or its .html file.");
    }
    if (!isPage(path)) {
      throw new BadInput(path + " is not an .html file. Name a game's folder or its page.");
    }
    return List.of(path);
  }

  /** Empty if there is no page at any depth. */
  private List<Path> gamesIn(Path folder) throws IOException {
    entered.add(folder.toRealPath());
    List<Path> children = children(folder);
    List<Path> pages = children.stream().filter(GameFinder::isPage).toList();
    if (pages.stream().anyMatch(page -> INDEXES.contains(name(page)))) {
      return List.of(folder);
    }
    List<Path> games = new ArrayList<>(pages);
    List<Path> pageless = new ArrayList<>();
    boolean inParts = false;
    for (Path child : children.stream().filter(Files::isDirectory).toList()) {
      if (entered.contains(child.toRealPath())) {
        continue;
      }
      List<Path> found = gamesIn(child);
      games.addAll(found);
      if (PARTS.contains(name(child))) {
        inParts = true;
      } else if (found.isEmpty() && !OutFolder.isMarked(child)) {
        pageless.add(child);
      }
    }
    if (games.size() == 1 && (inParts || pages.size() == 1)) {
      return List.of(folder);
    }
    // Beside pages alone, a folder with no page holds their files.
    if (games.size() > pages.size()) {
      games.addAll(pageless);
    }
    return games.stream().sorted().toList();
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !name(child).startsWith(".") && !name(child).equals("node_modules"))
          .filter(child -> !OutFolder.isOurs(child))
          .sorted()
          .toList();
    }
  }

  private static boolean isPage(Path path) {
    return name(path).matches("(?s).*\\.html?") && Files.isRegularFile(path);
  }

  private static String name(Path path) {
    return path.getFileName().toString().toLowerCase(Locale.ROOT);
  }
}
