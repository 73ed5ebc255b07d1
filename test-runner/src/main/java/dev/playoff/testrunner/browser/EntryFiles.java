package dev.playoff.testrunner.browser;

import dev.playoff.core.entry.Folder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An entry on disk.
 *
 * @param page the page to open, within the folder
 */
public record EntryFiles(Path folder, Path page) {
  private static final Pattern REFERENCE =
      Pattern.compile("[\\p{L}\\p{N}_./ -]{1,200}+(?<=\\.js|\\.mjs|\\.html)");
  private static final int DEEPEST = 4;
  private static final int MOST_FILES = 200;
  private static final int LONGEST_FILE = 4 << 20;

  /** An HTML file, or a folder with its index or else its first page; empty if it has none. */
  public static Optional<EntryFiles> at(Path entry) throws IOException {
    Path real = entry.toRealPath();
    if (!Files.isDirectory(real)) {
      return Optional.of(
          new EntryFiles(Objects.requireNonNull(real.getParent()), real.getFileName()));
    }
    try (Stream<Path> found = Files.find(real, DEEPEST, (path, about) -> about.isRegularFile())) {
      return Folder.page(found.map(file -> real.relativize(file).toString()).toList())
          .map(page -> new EntryFiles(real, Path.of(page)));
    }
  }

  public String pageText() {
    return read(folder.resolve(page));
  }

  /** The page and the scripts that it names. It tells what a game offers, never what works. */
  public String code() {
    StringBuilder code = new StringBuilder();
    List<Path> files = new ArrayList<>(List.of(folder.resolve(page)));
    for (int index = 0; index < files.size(); index++) {
      String text = read(files.get(index));
      code.append(text).append('\n');
      Matcher names = REFERENCE.matcher(text);
      while (files.size() < MOST_FILES && names.find()) {
        Path named = files.get(0).resolveSibling(names.group().strip()).normalize();
        if (!files.contains(named) && isInside(named)) {
          files.add(named);
        }
      }
    }
    return code.toString();
  }

  /** The README beside the page; empty if there is none. */
  public String readme() {
    return Stream.of("README.md", "readme.md", "README.txt", "readme.txt")
        .map(folder.resolve(page)::resolveSibling)
        .map(this::read)
        .collect(Collectors.joining("\n"));
  }

  private boolean isInside(Path file) {
    try {
      return Files.isRegularFile(file) && file.toRealPath().startsWith(folder);
    } catch (IOException e) {
      return false;
    }
  }

  private String read(Path file) {
    if (!isInside(file)) {
      return "";
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      return new String(bytes.readNBytes(LONGEST_FILE), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
