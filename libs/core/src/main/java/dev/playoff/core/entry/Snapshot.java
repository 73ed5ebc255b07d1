package dev.playoff.core.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * What a build left in its folder. The contents travel as one zip archive.
 *
 * @param leftOut links and other things that are recorded but not kept
 */
public record Snapshot(List<KeptFile> files, List<LeftOut> leftOut) {
  /** The archive's name among a build's files. */
  public static final String ARCHIVE = "snapshot.zip";

  private static final int MOST_FILES = 5_000;
  private static final long MOST_BYTES = 200L << 20;

  /** A regular file, by its path within the folder. */
  public record KeptFile(String path, long size) {}

  /** Something in the folder that the snapshot does not hold. */
  public record LeftOut(String path, String reason) {}

  /** Archives a folder that nothing is writing to. Links are never followed. */
  public static Snapshot pack(Path folder, Path archive) throws IOException {
    List<KeptFile> files = new ArrayList<>();
    List<LeftOut> leftOut = new ArrayList<>();
    long room = MOST_BYTES;
    try (Stream<Path> found = Files.walk(folder);
        ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      // Shallow files first, so that a deep tree of packages cannot crowd out the game.
      for (Path path :
          found
              .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString))
              .toList()) {
        String name = folder.relativize(path).toString();
        if (Files.isSymbolicLink(path)) {
          leftOut.add(new LeftOut(name, "a link to " + Files.readSymbolicLink(path)));
        } else if (Files.isRegularFile(path)) {
          long size = Files.size(path);
          if (files.size() == MOST_FILES || size > room) {
            leftOut.add(new LeftOut(name, "past the limit of 5,000 files and 200 MiB"));
            continue;
          }
          zip.putNextEntry(new ZipEntry(name));
          Files.copy(path, zip);
          files.add(new KeptFile(name, size));
          room -= size;
        }
      }
    }
    return new Snapshot(files, leftOut);
  }

  /** Writes an archive's files into a folder. */
  public static void unpack(Path archive, Path folder) throws IOException {
    Path root = Files.createDirectories(folder).toRealPath();
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        Path target = root.resolve(entry.getName()).normalize();
        if (!target.startsWith(root)) {
          throw new IOException("The snapshot names a file outside its folder: " + entry.getName());
        }
        Files.createDirectories(target.getParent());
        Files.copy(zip.getInputStream(entry), target);
      }
    }
  }
}
