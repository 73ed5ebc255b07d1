package dev.playoff.scoreboard.imports;

import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The folders that a pattern finds.
 *
 * @param skipped those that lie beside them, and do not fit
 */
record EntryFolders(Map<EntryId, Path> byEntry, List<Path> skipped) {
  /** Each place is an entry's folder, or a folder that holds such folders. */
  static EntryFolders find(List<Path> places, FolderPattern pattern) throws IOException {
    EntryFolders found = new EntryFolders(new LinkedHashMap<>(), new ArrayList<>());
    for (Path place : places) {
      if (!Files.exists(place)) {
        throw new BadInput(place + ": no such folder.");
      }
      found.search(place.toAbsolutePath().normalize(), pattern, pattern.depth());
    }
    if (found.byEntry.isEmpty()) {
      throw new BadInput(
          "No folder fits the pattern %s.%s"
              .formatted(
                  pattern.explain(),
                  found.skipped.isEmpty()
                      ? ""
                      : " One is called '"
                          + found.skipped.get(0).getFileName()
                          + "'. Set --pattern."));
    }
    return found;
  }

  private void search(Path folder, FolderPattern pattern, int depth) throws IOException {
    // A shell's * brings the files beside the folders too.
    if (!Files.isDirectory(folder)) {
      return;
    }
    EntryId entry = pattern.entry(folder).orElse(null);
    List<Path> children = depth == 0 ? List.of() : children(folder);
    // A loose pattern such as {alias} also fits the folder that holds the games.
    boolean holdsGames =
        !isGame(folder)
            && children.stream()
                .anyMatch(child -> isGame(child) && pattern.entry(child).isPresent());
    if (entry != null && !holdsGames) {
      Path twin = byEntry.put(entry, folder);
      if (twin != null && !twin.equals(folder)) {
        throw new BadInput(
            "%s and %s are both %s. Name only one.".formatted(twin, folder, entry.path()));
      }
    } else if (children.isEmpty()
        || (isGame(folder)
            && children.stream().noneMatch(child -> pattern.entry(child).isPresent()))) {
      skipped.add(folder);
    } else {
      for (Path child : children) {
        search(child, pattern, depth - 1);
      }
    }
  }

  private static boolean isGame(Path folder) {
    return Files.exists(folder.resolve("index.html"));
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(Files::isDirectory)
          .filter(child -> !String.valueOf(child.getFileName()).startsWith("."))
          .sorted()
          .toList();
    }
  }
}
