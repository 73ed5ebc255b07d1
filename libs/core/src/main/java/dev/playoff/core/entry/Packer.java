package dev.playoff.core.entry;

import dev.playoff.core.entry.Snapshot.KeptFile;
import dev.playoff.core.entry.Snapshot.LeftOut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Chooses what of an untrusted folder goes into a snapshot. */
final class Packer {
  private static final int MOST_FILES = 5_000;
  private static final long MOST_BYTES = 200L << 20;
  private static final int LONGEST_PATH = 512;
  private static final int MOST_LISTED = 200;

  // Control characters, Windows's separator, and what Java shows for bytes that are not text.
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\\\\\x{FFFD}]");

  private final Path root;
  private final ZipOutputStream zip;
  private final Queue<Path> folders = new ArrayDeque<>();
  private final List<KeptFile> files = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();
  private long room = MOST_BYTES;
  private int unlisted;

  Packer(Path root, ZipOutputStream zip) {
    this.root = root;
    this.zip = zip;
  }

  Snapshot pack() throws IOException {
    // Shallow files first, so that a deep tree of packages cannot crowd out the game.
    folders.add(root);
    while (!folders.isEmpty()) {
      try (Stream<Path> children = Files.list(folders.remove())) {
        for (Path child : children.sorted().toList()) {
          add(child);
        }
      }
    }
    if (unlisted > 0) {
      leftOut.add(new LeftOut("...", unlisted + " more are left out"));
    }
    return new Snapshot(files, leftOut);
  }

  private void add(Path path) throws IOException {
    String name = root.relativize(path).toString();
    BasicFileAttributes kind =
        Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (name.length() > LONGEST_PATH || UNSAFE.matcher(name).find()) {
      leave(name, "its path is longer than 512 characters, or is not plain text");
    } else if (kind.isSymbolicLink()) {
      leave(name, "a link to " + Files.readSymbolicLink(path));
    } else if (kind.isDirectory()) {
      folders.add(path);
    } else if (!kind.isRegularFile()) {
      leave(name, "not a regular file");
    } else if (files.size() == MOST_FILES || kind.size() > room) {
      leave(name, "past the limit of 5,000 files and 200 MiB");
    } else {
      zip.putNextEntry(new ZipEntry(name));
      Files.copy(path, zip);
      files.add(new KeptFile(name, kind.size()));
      room -= kind.size();
    }
  }

  private void leave(String name, String reason) {
    if (leftOut.size() == MOST_LISTED) {
      unlisted++;
    } else {
      leftOut.add(new LeftOut(plain(name), plain(reason)));
    }
  }

  private static String plain(String text) {
    return UNSAFE.matcher(text).replaceAll("?");
  }
}
