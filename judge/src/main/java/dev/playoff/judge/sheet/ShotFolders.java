package dev.playoff.judge.sheet;

import com.google.common.base.Splitter;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the files that a sheet names, among those under the given folders and nowhere else. */
final class ShotFolders {
  private static final int MOST_FILES = 200_000;
  private static final int DEEPEST = 8;
  // A name may itself hold a comma or a space, so those split a cell only if it is not found.
  private static final List<String> SEPARATORS = List.of("[;|\\r\\n]", ",", "\\s");

  // One whole path, and not a list of them.
  private static final Pattern ABSOLUTE =
      Pattern.compile("(?is)(?!.*\\.(png|jpe?g|gif|bmp)[\\s,;|])(~|[a-z]+:)?[/\\\\]");

  private record Candidate(Path file, String relative) {}

  private final Map<String, List<Candidate>> byStem = new HashMap<>();

  ShotFolders(List<Path> folders) {
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new BadInput(
            folder + ": no such folder. --shots takes the folder of the screenshots.");
      }
      Path root = folder.toAbsolutePath().normalize();
      try (Stream<Path> walk = Files.walk(root, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
        List<Path> files = walk.filter(Files::isRegularFile).limit(MOST_FILES + 1).toList();
        if (files.size() > MOST_FILES) {
          throw new BadInput(folder + ": more than the limit of 200,000 files.");
        }
        for (Path file : files) {
          String relative = root.relativize(file).toString();
          byStem
              .computeIfAbsent(
                  FilenameUtils.getBaseName(plain(relative)), stem -> new ArrayList<>())
              .add(new Candidate(file, relative));
        }
      } catch (IOException | UncheckedIOException e) {
        throw new BadInput(folder + ": cannot be read: " + e.getMessage(), e);
      }
    }
  }

  /** The file names in a cell. */
  List<String> names(String cell) {
    return cell.isEmpty() ? List.of() : split(cell, 0);
  }

  /** The files that a name could mean: none, one, or several that it does not tell apart. */
  List<Path> find(String name) {
    String wanted = plain(name).replaceFirst("^(\\.\\./)+(?=.*/)", "");
    boolean absolute = ABSOLUTE.matcher(name).lookingAt();
    List<Candidate> near =
        Stream.of(FilenameUtils.getBaseName(wanted), FilenameUtils.getName(wanted))
            .flatMap(stem -> byStem.getOrDefault(stem, List.of()).stream())
            .toList();
    return Stream.<Predicate<Candidate>>of(
            one -> one.relative().equals(name),
            one -> plain(one.relative()).equals(wanted),
            one -> plain(one.file().toString()).endsWith("/" + wanted),
            // A path on the machine that ran the tests.
            one -> absolute && wanted.endsWith("/" + plain(one.relative())),
            one -> FilenameUtils.removeExtension(plain(one.relative())).equals(wanted))
        .map(fits -> near.stream().filter(fits).map(Candidate::file).distinct().toList())
        .filter(files -> !files.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<String> split(String text, int level) {
    if (level == SEPARATORS.size() || !find(text).isEmpty()) {
      return List.of(text);
    }
    List<String> names =
        Splitter.onPattern(SEPARATORS.get(level))
            .trimResults()
            .omitEmptyStrings()
            .splitToStream(text)
            .flatMap(part -> split(part, level + 1).stream())
            .toList();
    boolean atSpaces = level == SEPARATORS.size() - 1;
    return atSpaces && names.stream().allMatch(name -> find(name).isEmpty())
        ? List.of(text)
        : names;
  }

  private static String plain(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFKC)
        .replace('\\', '/')
        .replace("\0", "")
        .replaceFirst("^(\\./|/)+", "")
        .toLowerCase(Locale.ROOT);
  }
}
