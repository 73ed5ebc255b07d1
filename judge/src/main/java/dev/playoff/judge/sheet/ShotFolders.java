package dev.playoff.judge.sheet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the files that a sheet names, among those under the given folders and nowhere else. */
final class ShotFolders {
  private static final int MOST_FILES = 200_000;
  private static final int DEEPEST = 32;
  private static final int REMEMBERED = 10_000;
  // A name may itself hold a comma or a space, so those split a cell only if it is not found.
  private static final List<Splitter> SEPARATORS =
      Stream.of(CharMatcher.anyOf(";|\r\n"), CharMatcher.is(','), CharMatcher.whitespace())
          .map(separator -> Splitter.on(separator).trimResults().omitEmptyStrings())
          .toList();

  // One whole path, and not a list of them.
  private static final Pattern ABSOLUTE =
      Pattern.compile("(?is)(?!.*\\.(png|jpe?g|gif|bmp)[\\s,;|])(~|[a-z]+:)?[/\\\\]");

  private static final Pattern LEADING_STEPS = Pattern.compile("^(\\./|/)++");
  private static final Pattern LEADING_CLIMB = Pattern.compile("^(\\.\\./)++(?=.*/)");

  private record Candidate(Path file, String relative) {}

  private final ListMultimap<String, Candidate> byPath = ArrayListMultimap.create(0, 1);
  private final ListMultimap<String, Path> byStem = ArrayListMultimap.create(0, 1);

  // Written backwards, whole paths with one ending lie side by side.
  private final NavigableMap<String, List<Path>> byEnding = new TreeMap<>();

  // A name that thousands of files share may stand in thousands of rows.
  private final LoadingCache<String, List<Path>> found =
      CacheBuilder.newBuilder().maximumSize(REMEMBERED).build(CacheLoader.from(this::search));

  ShotFolders(List<Path> folders) {
    for (Path folder : folders) {
      Path root = folder.toAbsolutePath().normalize();
      for (Path file : files(folder, root)) {
        String relative = root.relativize(file).toString();
        String plain = plain(relative);
        byPath.put(plain, new Candidate(file, relative));
        byStem.put(FilenameUtils.removeExtension(plain), file);
        byEnding
            .computeIfAbsent(
                StringUtils.reverse("/" + plain(file.toString())), path -> new ArrayList<>(1))
            .add(file);
      }
    }
  }

  /** The file names in a cell. */
  List<String> names(String cell) {
    return cell.isEmpty() ? List.of() : split(cell, 0);
  }

  /** The files that a name could mean: none, one, or several that it does not tell apart. */
  List<Path> find(String name) {
    return found.getUnchecked(name);
  }

  private List<Path> search(String name) {
    String wanted = LEADING_CLIMB.matcher(plain(name)).replaceFirst("");
    return Stream.<Supplier<Collection<Path>>>of(
            () -> at(wanted, name::equals),
            () -> at(wanted, spelling -> true),
            () -> endingIn("/" + wanted),
            () -> ABSOLUTE.matcher(name).lookingAt() ? atTheEndOf(wanted) : List.of(),
            () -> byStem.get(wanted))
        .map(Supplier::get)
        .filter(files -> !files.isEmpty())
        .findFirst()
        .map(files -> files.stream().distinct().toList())
        .orElse(List.of());
  }

  private List<Path> at(String path, Predicate<String> spelling) {
    return byPath.get(path).stream()
        .filter(one -> spelling.test(one.relative()))
        .map(Candidate::file)
        .toList();
  }

  private List<Path> endingIn(String ending) {
    String start = StringUtils.reverse(ending);
    return byEnding.subMap(start, start + Character.MAX_VALUE).values().stream()
        .flatMap(Collection::stream)
        .toList();
  }

  /** For a path on the machine that ran the tests: the files that share most of its end. */
  private Collection<Path> atTheEndOf(String path) {
    int slash = StringUtils.lastOrdinalIndexOf(path, "/", DEEPEST);
    do {
      Collection<Path> files = at(path.substring(slash + 1), spelling -> true);
      if (!files.isEmpty()) {
        return files;
      }
      slash = path.indexOf('/', slash + 1);
    } while (slash >= 0);
    return List.of();
  }

  private static List<Path> files(Path folder, Path root) {
    if (!Files.isDirectory(root)) {
      throw new BadInput(folder + ": no such folder. --shots takes the folder of the screenshots.");
    }
    try (Stream<Path> walk = Files.walk(root, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> paths = walk.skip(1).limit(MOST_FILES + 1).toList();
      if (paths.size() > MOST_FILES) {
        throw new BadInput(folder + ": more than the limit of 200,000 files and folders.");
      }
      return paths.stream().filter(Files::isRegularFile).toList();
    } catch (IOException | UncheckedIOException e) {
      throw new BadInput(folder + ": cannot be read: " + e.getMessage(), e);
    }
  }

  private List<String> split(String text, int level) {
    if (level == SEPARATORS.size() || !find(text).isEmpty()) {
      return List.of(text);
    }
    List<String> names =
        SEPARATORS
            .get(level)
            .splitToStream(text)
            .flatMap(part -> split(part, level + 1).stream())
            .toList();
    boolean atSpaces = level == SEPARATORS.size() - 1;
    return atSpaces && names.stream().allMatch(name -> find(name).isEmpty())
        ? List.of(text)
        : names;
  }

  private static String plain(String path) {
    String plain = Normalizer.normalize(path, Normalizer.Form.NFKC).replace('\\', '/');
    return LEADING_STEPS.matcher(plain).replaceFirst("").toLowerCase(Locale.ROOT);
  }
}
