package dev.playoff.agentrunner.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.worker.Attempt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A build's files on their way to the bucket. They go to local disk first, so that an outage costs
 * nothing, and those of a finished build outlive the attempt until they are stored.
 */
final class Outbox {
  private static final int RETRY_MILLIS = 1000;

  private final Attempt attempt;
  private final Path growing;
  private final Path kept;
  private final Path keptFiles;
  private final Path keptResult;
  private final Set<String> sent = ConcurrentHashMap.newKeySet();

  Outbox(Attempt attempt, Path dataFolder) {
    this.attempt = attempt;
    growing = attempt.folder().resolve("outbox");
    kept = dataFolder.resolve("finished").resolve(attempt.job().key().replace('/', '+'));
    keptFiles = kept.resolve("files");
    keptResult = kept.resolve("result.json");
  }

  /** A build that an earlier attempt finished. A first attempt may find only a namesake's. */
  Optional<BuildResult> finishedEarlier() throws IOException {
    return attempt.file("").equals(attempt.job().files(1)) || !Files.exists(keptResult)
        ? Optional.empty()
        : Optional.of(Json.read(Files.readAllBytes(keptResult), BuildResult.class));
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

  /** From here on, a stop or a crash does not lose the build. */
  void finish(BuildResult result) throws IOException {
    FileUtils.deleteDirectory(kept.toFile());
    FileUtils.moveDirectory(growing.toFile(), keptFiles.toFile());
    Path draft = Files.writeString(kept.resolve("draft"), Json.write(result));
    Files.move(draft, keptResult, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Stores the rest of a finished build, however long that takes. */
  void deliver() throws IOException, InterruptedException {
    try (Stream<Path> files = Files.walk(keptFiles)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = keptFiles.relativize(file).toString();
        if (!sent.contains(name)) {
          patiently(() -> upload(name, file));
        }
      }
    }
    Files.deleteIfExists(keptResult);
    FileUtils.deleteQuietly(kept.toFile());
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

  private void upload(String name, Path file) {
    if (!Files.isReadable(file)) {
      throw new IllegalStateException(file + " went away before it was stored.");
    }
    attempt.bucket().upload(attempt.file(name), file);
  }
}
