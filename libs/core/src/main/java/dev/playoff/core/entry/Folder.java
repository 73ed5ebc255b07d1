package dev.playoff.core.entry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** An entry's files by their paths. Each is read when it is asked for. */
public record Folder(Map<String, Supplier<byte[]>> files) {
  public static final Folder EMPTY = new Folder(Map.of());

  private static final Pattern CODE =
      Pattern.compile("(?i)\\.(x?html?|svg|[cm]?js|css|json|wasm)$");

  public Optional<byte[]> read(String path) {
    return Optional.ofNullable(files.get(path)).map(Supplier::get);
  }

  /** Empty if the file is absent or is not text. */
  public Optional<String> text(String path) {
    // A browser runs a script that holds a NUL, so that must not hide it from a reader.
    return read(path)
        .filter(content -> isText(content) || path.matches("(?is).*\\.(html?|m?js|css|svg)"))
        .map(content -> new String(content, UTF_8).replace("\0", ""));
  }

  /** The page that starts the game: {@code index.html}, or else the shallowest one. */
  public static Optional<String> page(Collection<String> paths) {
    return paths.stream()
        .filter(path -> path.matches("(?is).*\\.html?") && !path.contains("node_modules"))
        .min(
            Comparator.comparingInt((String path) -> path.split("/").length)
                .thenComparing(path -> !path.matches("(?is)(.*/)?index\\.html?"))
                .thenComparing(Comparator.naturalOrder()));
  }

  /**
   * A copy whose paths and texts have gone through a function. It has every file, in the same
   * order: one whose new path is taken gets a number, as in {@code game~2.js}.
   */
  public Folder rewritten(UnaryOperator<String> rewrite) {
    Map<String, Supplier<byte[]>> copy = new LinkedHashMap<>();
    Map<String, Integer> lastNumbers = new HashMap<>();
    files.forEach(
        (path, content) -> {
          String wanted = rewrite.apply(path);
          String free = wanted;
          while (copy.containsKey(free)) {
            int number = lastNumbers.merge(wanted, 1, Integer::sum) + 1;
            free = wanted.replaceFirst("(\\.[^./]*)?$", "~" + number + "$0");
          }
          copy.put(
              free,
              () -> text(path).map(rewrite).map(text -> text.getBytes(UTF_8)).orElseGet(content));
        });
    return new Folder(copy);
  }

  /**
   * Whether a function gives two files one path, so that their copy's code cannot tell them apart.
   */
  public boolean collidesUnder(UnaryOperator<String> rewrite) {
    return files.keySet().stream().map(rewrite).distinct().count() < files.size();
  }

  /** Whether a browser runs, or lays out, a file of this name. */
  public static boolean isCode(String path) {
    return CODE.matcher(path).find();
  }

  public static boolean isText(byte[] content) {
    return !Bytes.contains(content, (byte) 0);
  }

  /** The files of a snapshot that was unpacked into a folder. */
  public static Folder at(Path root, Snapshot snapshot) {
    Map<String, Supplier<byte[]>> files = new LinkedHashMap<>();
    snapshot
        .files()
        .forEach(file -> files.put(file.path(), () -> bytes(root.resolve(file.path()))));
    return new Folder(files);
  }

  public void writeTo(Path root) throws IOException {
    for (String path : files.keySet()) {
      Files.createDirectories(root.resolve(path).getParent());
    }
    for (Map.Entry<String, Supplier<byte[]>> file : files.entrySet()) {
      Files.write(
          root.resolve(file.getKey()), file.getValue().get(), StandardOpenOption.CREATE_NEW);
    }
  }

  private static byte[] bytes(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
