package dev.playoff.app.node;

import dev.playoff.core.document.Json;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.HostLock;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The folder that holds all of a machine's state, and through which its processes find each other.
 */
public final class DataFolder {
  /**
   * A process that runs roles. It is alive while it holds the lock in its own folder.
   *
   * @param id the name of that folder
   * @param campaign the one that it runs, or null if it serves them all
   * @param working false if it only shows the scoreboard
   */
  public record Resident(String id, long pid, @Nullable String campaign, boolean working) {
    static Resident self(@Nullable String campaign, boolean working) {
      return new Resident(
          UUID.randomUUID().toString().substring(0, 8),
          ProcessHandle.current().pid(),
          campaign,
          working);
    }

    public boolean worksOn(String name) {
      return working && (campaign == null || campaign.equals(name));
    }
  }

  private static final String RESIDENT = "resident.json";
  private static final String STOP = "stop";
  private static final String LOCK = "lock";
  private static final String SCOREBOARD = "scoreboard";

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

  public Path judgeCache() {
    return root.resolve("judge-cache");
  }

  Path bucket() {
    return root.resolve("s3");
  }

  Path log() {
    return root.resolve("playoff.log");
  }

  /** One process at a time runs roles on the built-in bucket. */
  HostLock takeOver() throws IOException {
    Optional<HostLock> lock = HostLock.tryTake(root.resolve(LOCK));
    if (lock.isPresent()) {
      return lock.get();
    }
    String holder =
        residents().stream()
            .filter(Resident::working)
            .findFirst()
            .map(
                other ->
                    " ("
                        + other.pid()
                        + (other.campaign() == null ? "" : ", for campaign " + other.campaign())
                        + ")")
            .orElse("");
    throw new OurFailure(
        "Another Playoff process"
            + holder
            + " is using "
            + root
            + ". End it with Ctrl-C or 'playoff stop', or give this one its own --data.");
  }

  /** A process's scratch folder. */
  Path home(Resident resident) {
    return root.resolve("processes").resolve(resident.id());
  }

  /** Makes this process known until the lock is closed, and removes what ended ones have left. */
  HostLock moveIn(Resident resident) throws IOException {
    known().stream()
        .filter(other -> !alive(other))
        .forEach(other -> FileUtils.deleteQuietly(home(other).toFile()));
    Path home = Files.createDirectories(home(resident));
    HostLock lock = HostLock.tryTake(home.resolve(LOCK)).orElseThrow();
    publish(resident, RESIDENT, Json.write(resident));
    return lock;
  }

  public List<Resident> residents() throws IOException {
    return known().stream().filter(this::alive).toList();
  }

  void announceScoreboard(Resident resident, URI address) throws IOException {
    publish(resident, SCOREBOARD, address.toString());
  }

  /** Empty if the process serves no scoreboard, or not yet. */
  public Optional<URI> scoreboard(Resident resident) {
    try {
      return Optional.of(URI.create(Files.readString(home(resident).resolve(SCOREBOARD))));
    } catch (IOException notAnnounced) {
      return Optional.empty();
    }
  }

  public void askToStop(Resident resident) throws IOException {
    Files.writeString(home(resident).resolve(STOP), "");
  }

  boolean askedToStop(Resident resident) {
    return Files.exists(home(resident).resolve(STOP));
  }

  boolean alive(Resident resident) {
    try (HostLock free = HostLock.tryTake(home(resident).resolve(LOCK)).orElse(null)) {
      return free == null;
    } catch (IOException movedOut) {
      return false;
    }
  }

  private void publish(Resident resident, String name, String text) throws IOException {
    Path home = home(resident);
    Files.move(
        Files.writeString(home.resolve("draft"), text),
        home.resolve(name),
        StandardCopyOption.ATOMIC_MOVE);
  }

  private List<Resident> known() throws IOException {
    try (Stream<Path> homes = Files.list(Files.createDirectories(root.resolve("processes")))) {
      return homes.flatMap(home -> resident(home).stream()).toList();
    }
  }

  private static Optional<Resident> resident(Path home) {
    try {
      return Optional.of(Json.MAPPER.readValue(home.resolve(RESIDENT).toFile(), Resident.class));
    } catch (IOException movingInOrOut) {
      return Optional.empty();
    }
  }
}
