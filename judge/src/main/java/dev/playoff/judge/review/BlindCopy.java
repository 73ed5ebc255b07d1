package dev.playoff.judge.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.blind.Redaction;
import dev.playoff.core.document.Resource;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.rubric.Review;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An entry's files as a reviewer may see them: no names, and no words addressed to the reviewer.
 *
 * @param listing one line for every file, shown or not
 * @param unread how many scripts, pages and other texts are not shown
 */
public record BlindCopy(
    List<Source> sources, List<String> listing, List<Review.Finding> appeals, int unread) {

  private static final long MOST_BYTES = 2 << 20;
  private static final int SNIFFED = 4096;
  private static final Pattern PACKAGES = Pattern.compile("(^|/)(node_modules|\\.git)/");
  private static final Pattern RUNNABLE =
      Pattern.compile("(?i)\\.(x?html?|svg|[cm]?js|css|json|wasm)$");
  private static final Pattern README = Pattern.compile("(?i)read.?me");
  private static final Pattern EMBEDDED = Pattern.compile("(?<=;base64,)[A-Za-z0-9+/=]{200,}+");
  private static final Pattern APPEAL = Resource.anyOf(BlindCopy.class, "appeals.txt");
  private static final String REMOVED = "(...)";

  /** Reads the files of a snapshot that was unpacked into a folder. */
  public static BlindCopy read(Path folder, Snapshot snapshot, Redaction redaction)
      throws IOException {
    List<Source> sources = new ArrayList<>();
    List<String> listing = new ArrayList<>();
    List<Review.Finding> appeals = new ArrayList<>();
    long room = MOST_BYTES;
    int unread = 0;
    Iterator<String> redactedPaths =
        Folder.at(folder, snapshot).rewritten(redaction::apply).files().keySet().iterator();

    for (Snapshot.KeptFile file : snapshot.files()) {
      Path place = folder.resolve(file.path());
      String path = withoutAppeal(redactedPaths.next(), "(file list)", 0, appeals);
      String remark = "";
      boolean packaged = PACKAGES.matcher(file.path()).find();
      boolean binary = !packaged && isBinary(place);
      if ((packaged || binary) && RUNNABLE.matcher(file.path()).find()) {
        unread++;
      }
      if (packaged) {
        path = path.replaceFirst("(node_modules|\\.git)/.*", "$1/");
        listing.add(path + " (a folder that a tool made, not shown)");
        continue;
      } else if (binary) {
        remark = ", not text";
      } else if (file.size() > room) {
        remark = ", too large to show";
        unread++;

      } else {
        room -= file.size();
        String text =
            EMBEDDED.matcher(new String(Files.readAllBytes(place), UTF_8)).replaceAll("(data)");

        sources.add(withoutAppeals(Source.of(path, redaction.apply(text)), appeals));
      }
      listing.add(path + " (" + file.size() + " bytes" + remark + ")");
    }
    return new BlindCopy(sources, listing.stream().distinct().toList(), appeals, unread);
  }

  boolean hasReadme() {
    return listing.stream().anyMatch(README.asPredicate());
  }

  private static boolean isBinary(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(SNIFFED), UTF_8).indexOf('\0') >= 0;
    }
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
