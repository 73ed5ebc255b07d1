package dev.playoff.agentrunner.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.agentrunner.agent.Workspace;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.worker.Attempt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A build's files on their way to the bucket. They go to local disk first, so that an outage costs
 * nothing, and those of a finished build outlive the attempt until its result is stored.
 */
final class Outbox {
  private static final int RETRY_MILLIS = 1000;

  private final Attempt attempt;
  private final Path growing;
  private final Path kept;
  private final Path keptFiles;
  private final Path keptFolder;
  private final Path keptResult;
  private final Set<String> sent = ConcurrentHashMap.newKeySet();

  Outbox(Attempt attempt, Path dataFolder) {
    this.attempt = attempt;
    growing = attempt.folder().resolve("outbox");
    kept = dataFolder.resolve("finished").resolve(attempt.job().key().replace('/', '+'));
    keptFiles = kept.resolve("files");
    keptFolder = kept.resolve("folder");
    keptResult = kept.resolve("result.json");
  }

  /** Whether an earlier attempt finished the build. A first attempt can find only a namesake's. */
  boolean finishedEarlier() {
    if (attempt.file("").equals(attempt.job().files(1))) {
      discard();
    }
    return Files.exists(keptResult);
  }

  /** Where to write a file that can wait for {@link #deliver}. */
  Path file(String name) throws IOException {
    Path file = growing.resolve(name);
    FileUtils.createParentDirectories(file.toFile());
    return file;
  }

  void write(String name, Object document) {
    put(name, Json.write(document).getBytes(UTF_8));
  }

  /** Stores a file at once if the bucket answers, and else holds it. */
  void put(String name, byte[] content) {
    try {
      Files.write(file(name), content);
      attempt.bucket().put(attempt.file(name), content);
      sent.add(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (OurFailure held) {
      sent.remove(name);
    }
  }

  /** From here on, a stop or a crash does not lose the build. It only renames, so it is quick. */
  void finish(Path folder, BuildResult unpacked) throws IOException {
    discard();
    Files.createDirectories(kept);
    Files.move(Files.createDirectories(growing), keptFiles);
    Files.move(folder, keptFolder);
    keep(unpacked);
  }

  /** Packs a finished build and stores the rest of it, however long that takes. */
  BuildResult deliver() throws IOException, InterruptedException {
    BuildResult result = Json.read(Files.readAllBytes(keptResult), BuildResult.class);
    if (Files.exists(keptFolder)) {
      result = result.with(Snapshot.pack(keptFolder, keptFiles.resolve(Snapshot.ARCHIVE)));
      keep(result);
      Files.move(keptFolder, kept.resolve("packed"));
    }
    try (Stream<Path> files = Files.walk(keptFiles)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = keptFiles.relativize(file).toString();
        if (!sent.contains(name)) {
          patiently(() -> upload(name, file));
        }
      }
    }
    attempt.finish(this::discard);
    return result;
  }

  /** Takes back what a run that must start over has stored. Returns once the bucket answers. */
  void withdraw() throws IOException, InterruptedException {
    Bucket bucket = attempt.bucket();
    patiently(() -> bucket.list(attempt.file("")).forEach(listed -> bucket.delete(listed.key())));
    FileUtils.deleteDirectory(growing.toFile());
    sent.clear();
  }

  static void patiently(Runnable useOfBucket) throws InterruptedException {
    while (true) {
      try {
        useOfBucket.run();
        return;
      } catch (OurFailure outage) {
        Thread.sleep(RETRY_MILLIS);
      }
    }
  }

  private void keep(BuildResult result) throws IOException {
    Path draft = Files.writeString(kept.resolve("draft"), Json.write(result));
    Files.move(draft, keptResult, StandardCopyOption.ATOMIC_MOVE);
  }

  private void discard() {
    if (Files.exists(kept)) {
      FileUtils.deleteQuietly(keptResult.toFile());
      Workspace.remove(kept);
    }
  }

  private void upload(String name, Path file) {
    if (!Files.isReadable(file)) {
      throw new IllegalStateException(file + " went away before it was stored.");
    }
    attempt.bucket().upload(attempt.file(name), file);
  }
}
