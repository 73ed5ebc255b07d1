package dev.playoff.app.node;

import dev.playoff.core.lease.HostLock;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The port on which a data folder's scoreboard was last served. Taking it again keeps open pages
 * and reviewers' links alive over a restart.
 */
final class UsualPort implements AutoCloseable {
  static final int ANY = 0;

  private final Path file;

  /** Empty while another process has the port, or is about to take it. */
  private final Optional<HostLock> claim;

  UsualPort(Path dataFolder) throws IOException {
    file = dataFolder.resolve("port");
    claim = HostLock.tryTake(dataFolder.resolve("port.lock"));
  }

  /** The last port if it is still free, and else {@link #ANY}. */
  int on(String host) {
    if (claim.isEmpty()) {
      return ANY;
    }
    try (ServerSocket trial =
        new ServerSocket(
            Integer.parseInt(Files.readString(file).strip()), 1, InetAddress.getByName(host))) {
      return trial.getLocalPort();
    } catch (IOException | IllegalArgumentException noneOrTaken) {
      return ANY;
    }
  }

  void remember(int port) throws IOException {
    if (claim.isPresent()) {
      Files.writeString(file, port + "\n");
    }
  }

  @Override
  public void close() throws IOException {
    if (claim.isPresent()) {
      claim.get().close();
    }
  }
}
