package dev.playoff.app.node;

import dev.playoff.core.document.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The folder that holds all of a machine's state, and through which its processes find each other.
 */
public final class DataFolder {
  /**
   * A running process.
   *
   * @param campaign the one that it runs, or null if it serves them all
   */
  public record Resident(long pid, Instant started, @Nullable String campaign) {
    public static Resident self(@Nullable String campaign) {
      ProcessHandle self = ProcessHandle.current();
      return new Resident(self.pid(), self.info().startInstant().orElseThrow(), campaign);
    }

    /**
     * Process ids are reused, so the start has to match too. Its clock drifts by a second or so.
     */
    public boolean alive() {
      return ProcessHandle.of(pid)
          .flatMap(process -> process.info().startInstant())
          .filter(start -> Duration.between(start, started).abs().getSeconds() < 3)
          .isPresent();
    }

    public boolean worksOn(String name) {
      return campaign == null || campaign.equals(name);
    }
  }

  private static final String RESIDENT = "resident.json";
  private static final String STOP = "stop";

  private final Path root;

  DataFolder(Path root) throws IOException {
    // It holds prompts and transcripts, which are nobody else's business.
    this.root =
        Files.createDirectories(
            root.toAbsolutePath(),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  public Path root() {
    return root;
  }

  Path bucket() {
    return root.resolve("s3");
  }

  public Path log() {
    return root.resolve("playoff.log");
  }

  Path lock() {
    return root.resolve("lock");
  }

  /**
   * Makes this process known, and gives it a scratch folder. Those of ended processes are removed.
   */
  Path moveIn(Resident resident) throws IOException {
    for (Path home : homes()) {
      if (resident(home)
          .filter(other -> !other.alive() || other.pid() == resident.pid())
          .isPresent()) {
        FileUtils.deleteQuietly(home.toFile());
      }
    }
    Path home = Files.createDirectories(home(resident));
    Path draft = Files.writeString(home.resolve("draft"), Json.write(resident));
    Files.move(draft, home.resolve(RESIDENT), StandardCopyOption.ATOMIC_MOVE);
    return home;
  }

  public List<Resident> residents() throws IOException {
    return homes().stream()
        .flatMap(home -> resident(home).stream())
        .filter(Resident::alive)
        .toList();
  }

  public void askToStop(Resident resident) throws IOException {
    Files.writeString(home(resident).resolve(STOP), "");
  }

  boolean askedToStop(Resident resident) {
    return Files.exists(home(resident).resolve(STOP));
  }

  private Path home(Resident resident) {
    return root.resolve("processes").resolve(Long.toString(resident.pid()));
  }

  private List<Path> homes() throws IOException {
    try (Stream<Path> homes = Files.list(Files.createDirectories(root.resolve("processes")))) {
      return homes.toList();
    }
  }

  private static Optional<Resident> resident(Path home) {
    try {
      return Optional.of(Json.read(Files.readAllBytes(home.resolve(RESIDENT)), Resident.class));
    } catch (IOException movingInOrOut) {
      return Optional.empty();
    }
  }
}
