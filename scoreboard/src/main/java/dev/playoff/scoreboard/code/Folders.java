package dev.playoff.scoreboard.code;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Stored;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Opens the snapshots in the bucket, and keeps the latest few at hand on disk. */
public final class Folders {
  // An imported repository names its authors and remotes, and may hold their passwords.
  private static final Pattern REPOSITORY = Pattern.compile("(^|/)\\.git(/|$)");

  private final Bucket bucket;
  private final Cache<String, Folder> opened = CacheBuilder.newBuilder().maximumSize(16).build();

  public Folders(Bucket bucket) {
    this.bucket = bucket;
  }

  public Folder of(Stored<BuildResult> build) {
    return opened.asMap().computeIfAbsent(build.file(Snapshot.ARCHIVE), this::open);
  }

  private Folder open(String key) {
    try {
      Path file = Files.createTempFile("playoff-snapshot", ".zip");
      try {
        bucket.download(key, file);
        // The archive outlives its file's name, and closes itself once no page holds the folder.
        ZipFile archive = new ZipFile(file.toFile());
        Map<String, Supplier<byte[]>> files = new LinkedHashMap<>();
        archive.stream()
            .filter(entry -> !entry.isDirectory() && !REPOSITORY.matcher(entry.getName()).find())
            .forEach(entry -> files.put(entry.getName(), () -> read(archive, entry)));
        return new Folder(files);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] read(ZipFile archive, ZipEntry entry) {
    try (InputStream content = archive.getInputStream(entry)) {
      return content.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
