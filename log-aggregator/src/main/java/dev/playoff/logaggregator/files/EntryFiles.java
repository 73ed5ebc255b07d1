package dev.playoff.logaggregator.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.entry.Snapshot;
import dev.playoff.logaggregator.references.Language;
import dev.playoff.logaggregator.references.Reference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An unpacked snapshot: its own files, its libraries, and the addresses in each. */
public final class EntryFiles {

  private static final long LARGEST_READ = 16L << 20;

  private final Path folder;
  private final Map<String, Snapshot.LeftOut> leftOut = new HashMap<>();
  private final Set<String> all = new LinkedHashSet<>();
  private final Set<String> own = new LinkedHashSet<>();
  private final Map<String, String> libraries = new LinkedHashMap<>();
  private final Map<String, List<Reference>> references = new HashMap<>();

  public EntryFiles(Path folder, Snapshot snapshot) throws IOException {
    this.folder = folder;
    snapshot.leftOut().forEach(left -> leftOut.put(left.path(), left));
    for (Snapshot.KeptFile kept : snapshot.files()) {
      String file = kept.path();
      Optional<String> installed = Libraries.packageOf(file);
      all.add(file);
      if (installed.isPresent()) {
        installed
            .filter(path -> !path.contains("/."))
            .ifPresent(path -> libraries.put(path, "an installed package"));
      } else if (!file.startsWith(".git/")) {
        Libraries.sign(file, text(file).orElse(""))
            .ifPresentOrElse(sign -> libraries.put(file + ":1", sign), () -> own.add(file));
      }
    }
  }

  /** The files that are no library's. */
  public Set<String> own() {
    return own;
  }

  /** Where each library lies, and what gives it away. */
  public Map<String, String> libraries() {
    return libraries;
  }

  /** Empty for a binary file, or one too large to read. */
  public Optional<String> text(String file) throws IOException {
    if (tooLarge(file)) {
      return Optional.empty();
    }
    return Optional.of(new String(Files.readAllBytes(folder.resolve(file)), UTF_8))
        .filter(text -> Language.of(file).isPresent() || text.indexOf(0) < 0);
  }

  public List<Reference> references(String file) throws IOException {
    List<Reference> found = references.get(file);
    if (found == null) {
      Optional<Language> language = Language.of(file);
      found = language.isEmpty() ? List.of() : language.get().in(file, text(file).orElse(""));
      references.put(file, found);
    }
    return found;
  }

  Set<String> all() {
    return all;
  }

  boolean tooLarge(String file) throws IOException {
    return Files.size(folder.resolve(file)) > LARGEST_READ;
  }

  /** What the snapshot left out at a path, or at a folder on the way to it. */
  Optional<Snapshot.LeftOut> leftOut(String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      Snapshot.LeftOut left = leftOut.get(path.substring(0, end));
      if (left != null) {
        return Optional.of(left);
      }
    }
    return Optional.empty();
  }
}
