package dev.playoff.agentrunner.agent;

import dev.playoff.sandbox.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folders of one run of an agent, as the host has them and as the agent sees them. */
public final class Workspace implements AutoCloseable {
  static final String HOME = "/home/agent";
  static final String KIT = "/run/playoff/kit";
  static final String PROGRAMS = "/run/playoff/bin";

  private final Path root;
  private final String name;
  private final Path kit;

  /**
   * @param root an empty folder
   * @param name what the agent's folder is called
   */
  public Workspace(Path root, String name) throws IOException {
    this.root = root;
    this.name = name;
    Files.createDirectories(folder());
    Files.write(output(), new byte[0]);
    // Private, and apart from the rest since a socket's path is limited to 108 bytes.
    kit = Files.createTempDirectory("playoff-kit");
  }

  /** Where the entry is built. */
  public Path folder() {
    return writable().resolve("folder");
  }

  /** The same folder, as the agent sees it. */
  public String inside() {
    return "/work/" + name;
  }

  /** The end of what the agent printed. */
  public byte[] outputTail(int bytes) throws IOException {
    try (InputStream in = Files.newInputStream(output())) {
      in.skipNBytes(Math.max(0, Files.size(output()) - bytes));
      return in.readNBytes(bytes);
    }
  }

  /** Takes back permissions that the agent removed. Only for when it is dead. */
  public void unlock() {
    tool("chmod", "-R", "u+rwX", writable().toString());
  }

  /** Removes the agent's files. Unlike Java's calls, these tools can reach the deepest tree. */
  @Override
  public void close() {
    unlock();
    tool("rm", "-rf", writable().toString(), output().toString(), kit.toString());
  }

  /** Removes a folder that holds an agent's files, however deep. */
  public static void remove(Path folder) {
    tool("rm", "-rf", folder.toAbsolutePath().toString());
  }

  /** Removes what an agent that was killed before its prompt may have left half written. */
  void forgetAgent() {
    tool("rm", "-rf", writable().resolve("home").toString(), writable().resolve("tmp").toString());
  }

  /** Holds all that the agent can write to. */
  Path writable() {
    return root.toAbsolutePath().resolve("writable");
  }

  Path output() {
    return root.toAbsolutePath().resolve("output");
  }

  /** What Playoff hands the agent, read-only: sockets and settings. */
  Path kit() {
    return kit;
  }

  /** Temporary files go to disk, where the limit counts them. */
  Sandbox sandbox() throws IOException {
    return new Sandbox()
        .writable(Files.createDirectories(writable().resolve("home")), HOME)
        .writable(Files.createDirectories(writable().resolve("tmp")), "/tmp")
        .writable(Files.createDirectories(writable().resolve("shm")), "/dev/shm")
        .writable(folder(), inside())
        .readable(kit, KIT)
        .workingIn(inside())
        .variable("HOME", HOME)
        .variable("PATH", PROGRAMS + ":" + Sandbox.PATH);
  }

  private static void tool(String... command) {
    try {
      new ProcessBuilder(List.of(command))
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
