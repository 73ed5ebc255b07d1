package dev.playoff.core.lease;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A file lock, which the system gives up when its process dies. */
public final class HostLock implements AutoCloseable {
  // Closing any channel to a file drops all of the process's locks on it, so open only one.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private HostLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Empty if this or another process holds the lock. */
  public static Optional<HostLock> tryTake(Path file) throws IOException {
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    boolean taken = false;
    try {
      FileChannel channel = open(file);
      taken = channel.tryLock() != null;
      if (!taken) {
        channel.close();
      }
      return taken ? Optional.of(new HostLock(file, channel)) : Optional.empty();
    } finally {
      if (!taken) {
        HELD.remove(file);
      }
    }
  }

  /** The same for every holder of this lock until the host restarts, and for no other lock. */
  String identity() throws IOException {
    return Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).strip()
        + Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  @Override
  public void close() throws IOException {
    channel.close();
    HELD.remove(file);
  }

  private static FileChannel open(Path file) throws IOException {
    try {
      // Every user of the machine shares its GPU, and so its lock.
      Files.setPosixFilePermissions(
          Files.createFile(file), PosixFilePermissions.fromString("rw-rw-rw-"));
    } catch (FileAlreadyExistsException expected) {
      // An earlier holder made it.
    }
    return FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
  }
}
