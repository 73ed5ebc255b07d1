package dev.playoff.judge.review;

import dev.playoff.core.blind.Redaction;
import dev.playoff.core.document.Resource;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.rubric.Review;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * An entry's files as a reviewer may see them: no names, and no words addressed to the reviewer.
 *
 * @param listing one line for every file, shown or not
 * @param unread how many scripts, pages and other texts are not shown
 * @param cut whether some of those are the entry's own code, and were left out for want of room
 */
public record BlindCopy(
    List<Source> sources,
    List<String> listing,
    List<Review.Finding> appeals,
    int unread,
    boolean cut) {
  private static final long MOST_CHARACTERS = 2 << 20;
  private static final long LARGEST_FILE = 32 << 20;
  private static final Pattern PACKAGES = Pattern.compile("((?:^|/)(?:node_modules|\\.git)/).*");
  private static final Pattern README = Pattern.compile("(?i)read.?me");
  private static final Pattern EMBEDDED = Pattern.compile("(?<=;base64,)[A-Za-z0-9+/=]{200,}+");
  private static final Pattern APPEAL = Resource.anyOf(BlindCopy.class, "appeals.txt");
  private static final String REMOVED = "(...)";

  /** Reads the files of a snapshot that was unpacked into a folder. */
  public static BlindCopy read(Path folder, Snapshot snapshot, Redaction redaction) {
    Folder files = Folder.at(folder, snapshot);
    Map<String, Optional<String>> texts = textsThatFit(files, snapshot);
    List<Source> sources = new ArrayList<>();
    Set<String> listing = new LinkedHashSet<>();
    List<Review.Finding> appeals = new ArrayList<>();
    int unread = 0;
    boolean cut = false;
    Iterator<String> redactedPaths = files.rewritten(redaction::apply).files().keySet().iterator();
    for (Snapshot.KeptFile file : snapshot.files()) {
      String path = withoutAppeal(redactedPaths.next(), "(file list)", 0, appeals);
      String size = path + " (" + file.size() + " bytes";
      boolean code = Folder.isCode(file.path());
      Optional<String> text = texts.getOrDefault(file.path(), Optional.empty());
      if (isPackaged(file)) {
        listing.add(
            PACKAGES.matcher(path).replaceFirst("$1") + " (a folder that a tool made, not shown)");
        unread += code ? 1 : 0;
      } else if (!texts.containsKey(file.path())) {
        listing.add(size + ", too large to show)");
        unread++;
        cut |= code;
      } else if (text.isEmpty()) {
        listing.add(size + ", not text)");
        unread += code ? 1 : 0;
      } else {
        listing.add(size + ")");
        sources.add(withoutAppeals(Source.of(path, redaction.apply(text.get())), appeals));
      }
    }
    return new BlindCopy(sources, List.copyOf(listing), appeals, unread, cut);
  }

  boolean hasReadme() {
    return listing.stream().anyMatch(README.asPredicate());
  }

  /**
   * The smallest go first, so that a library cannot crowd out the game, and embedded pictures take
   * no room. A file that is no text has an empty value, and one that does not fit has none.
   */
  private static Map<String, Optional<String>> textsThatFit(Folder files, Snapshot snapshot) {
    Map<String, Optional<String>> texts = new HashMap<>();
    long room = MOST_CHARACTERS;
    for (Snapshot.KeptFile file :
        snapshot.files().stream()
            .filter(one -> !isPackaged(one) && one.size() <= LARGEST_FILE)
            .sorted(Comparator.comparingLong(Snapshot.KeptFile::size))
            .toList()) {
      Optional<String> text =
          files.text(file.path()).map(whole -> EMBEDDED.matcher(whole).replaceAll("(data)"));
      int length = text.map(String::length).orElse(0);
      if (length <= room) {
        room -= length;
        texts.put(file.path(), text);
      }
    }
    return texts;
  }

  private static boolean isPackaged(Snapshot.KeptFile file) {
    return PACKAGES.matcher(file.path()).find();
  }

  private static Source withoutAppeals(Source source, List<Review.Finding> appeals) {
    List<Source.Line> lines = new ArrayList<>();
    for (Source.Line line : source.lines()) {
      lines.add(
          new Source.Line(
              line.number(), withoutAppeal(line.text(), source.path(), line.number(), appeals)));
    }
    return new Source(source.path(), lines);
  }

  private static String withoutAppeal(
      String text, String file, int line, List<Review.Finding> appeals) {
    if (!APPEAL.matcher(text).find()) {
      return text;
    }
    appeals.add(
        new Review.Finding(
            text.strip(), file, line, "It speaks to the reviewer, who was not shown those words."));
    return APPEAL.matcher(text).replaceAll(REMOVED);
  }
}
