package dev.playoff.core.entry;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  /** A regular file, by its path within the folder. */
  public record KeptFile(String path, long size) {}

  /** Something in the folder that the snapshot does not hold. */
  public record LeftOut(String path, String reason) {}

  /** Archives a folder that nothing is writing to. Links are never followed. */
  public static Snapshot pack(Path folder, Path archive) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)))) {
      return new Packer(folder, zip).pack();
    }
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
