package dev.playoff.scoreboard.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** An entry's files by their paths. Each is read when it is asked for. */
public record Folder(Map<String, Supplier<byte[]>> files) {
  public static final Folder EMPTY = new Folder(Map.of());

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
        .filter(path -> path.matches("(?is).*\\.html?"))
        .min(
            Comparator.comparingInt((String path) -> path.split("/").length)
                .thenComparing(path -> !path.endsWith("index.html")));
  }

  /** A copy whose paths and texts have gone through a function. */
  public Folder rewritten(UnaryOperator<String> rewrite) {
    Map<String, Supplier<byte[]>> copy = new LinkedHashMap<>();
    files.forEach(
        (path, content) ->
            copy.put(
                rewrite.apply(path),
                () ->
                    text(path).map(rewrite).map(text -> text.getBytes(UTF_8)).orElseGet(content)));
    return new Folder(copy);
  }

  public static boolean isText(byte[] content) {
    return !Bytes.contains(content, (byte) 0);
  }
}
