package dev.playoff.agentrunner.agent;

import dev.playoff.agentrunner.gpu.Host;
import dev.playoff.core.campaign.BuildRules.Limits;
import dev.playoff.core.fault.OurFailure;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Measures what an agent and its children use, against the campaign's limits. */
final class LimitWatch {
  private static final long MIB = 1 << 20;
  private static final long BLOCK = 4096;
  private static final int DEEPEST = 64;
  private static final int LONGEST_PATH = 3000;
  private static final long LEAST_FREE = 64 * MIB;

  // Not mapped files, which many processes share.
  private static final String MEMORY = "RssAnon|RssShmem|VmSwap";

  private final Workspace workspace;
  private final Limits limits;
  private long nextDiskLook = System.nanoTime();

  LimitWatch(Workspace workspace, Limits limits) {
    this.workspace = workspace;
    this.limits = limits;
  }

  /** The limit that a running agent has passed, in plain words. */
  Optional<String> passed(List<ProcessHandle> processes, long recordedBytes) throws IOException {
    if (processes.size() > limits.processes()) {
      return Optional.of(limits.processes() + " processes");
    }
    if (processes.stream().mapToLong(process -> Host.memory(process, MEMORY)).sum()
        > limits.memoryMib() * MIB) {
      return Optional.of(limits.memoryMib() + " MiB of memory");
    }
    if (recordedBytes > limits.diskMib() * MIB) {
      return Optional.of(limits.diskMib() + " MiB of requests and replies");
    }
    long start = System.nanoTime();
    if (start - nextDiskLook < 0) {
      return Optional.empty();
    }
    Optional<String> passed = passedOnDisk();
    // A large tree is walked less often, so that watching takes a tenth of a core at most.
    nextDiskLook = start + 10 * (System.nanoTime() - start);
    return passed;
  }

  /** Throws if the disk is full though the agent kept to its limits: that is not its doing. */
  Optional<String> passedOnDisk() throws IOException {
    if (Files.size(workspace.output()) > limits.outputMib() * MIB) {
      return Optional.of(limits.outputMib() + " MiB of output");
    }
    DiskUse use = new DiskUse();
    Files.walkFileTree(workspace.writable(), Set.of(), DEEPEST, use);
    if (use.passed.isEmpty() && workspace.writable().toFile().getUsableSpace() < LEAST_FREE) {
      throw new OurFailure("The disk that holds " + workspace.writable() + " is full.");
    }
    return use.passed;
  }

  /** Counts a block for each name too, so that empty files are not free. */
  private final class DiskUse extends SimpleFileVisitor<Path> {
    private long bytes;
    private Optional<String> passed = Optional.empty();

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return folder.toString().length() > LONGEST_PATH ? hidden() : add(0);
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      return attributes.isDirectory() ? hidden() : add(attributes.size());
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      // Anything else is a file that went away meanwhile.
      return failure instanceof AccessDeniedException ? hidden() : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, IOException failure) {
      return FileVisitResult.CONTINUE;
    }

    private FileVisitResult add(long size) {
      bytes += size + BLOCK;
      return bytes > limits.diskMib() * MIB
          ? stop(limits.diskMib() + " MiB of disk")
          : FileVisitResult.CONTINUE;
    }

    private FileVisitResult hidden() {
      return stop("the disk, with a folder too deep or too closed to measure");
    }

    private FileVisitResult stop(String limit) {
      passed = Optional.of(limit);
      return FileVisitResult.TERMINATE;
    }
  }
}
