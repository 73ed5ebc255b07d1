package dev.playoff.testrunner.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * What this JVM uses, together with the driver and the browser under it. It reads Linux's /proc.
 */
final class ProcessTree {
  private static final double TICKS_A_SECOND = 100;

  private ProcessTree() {}

  /** Includes the processes that have ended, which their parents' counters hold. */
  static double cpuSeconds() {
    return read(all(), "stat")
            .map(stat -> stat.substring(stat.lastIndexOf(')') + 2).split(" "))
            // utime, stime, cutime and cstime
            .flatMap(fields -> Arrays.stream(fields, 11, 15))
            .mapToLong(Long::parseLong)
            .sum()
        / TICKS_A_SECOND;
  }

  /** Proportional set size, so that shared pages count once. */
  static long megabytes(Stream<ProcessHandle> processes) {
    return read(processes, "smaps_rollup")
            .flatMap(String::lines)
            .filter(line -> line.startsWith("Pss:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum()
        / 1024;
  }

  static long processes() {
    return all().count();
  }

  private static Stream<ProcessHandle> all() {
    return Stream.concat(Stream.of(ProcessHandle.current()), ProcessHandle.current().descendants());
  }

  private static Stream<String> read(Stream<ProcessHandle> processes, String file) {
    return processes.flatMap(
        process -> {
          try {
            Path path = Path.of("/proc", String.valueOf(process.pid()), file);
            return Stream.of(Files.readString(path, StandardCharsets.ISO_8859_1));
          } catch (IOException ended) {
            return Stream.empty();
          }
        });
  }
}
