package dev.playoff.testrunner.browser;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What some processes use, by Linux's /proc. One that has ended meanwhile counts for nothing. */
public record Usage(List<ProcessHandle> processes) {
  private static final int MILLIS_A_TICK = 10;

  public static Usage of(Stream<ProcessHandle> processes) {
    return new Usage(processes.toList());
  }

  /** With that of their children that have ended, such as the renderer of an earlier page. */
  public Duration cpu() {
    return Duration.ofMillis(
        MILLIS_A_TICK
            * read("stat")
                .map(stat -> stat.substring(stat.lastIndexOf(')') + 2).split(" "))
                // utime, stime, cutime and cstime
                .flatMap(fields -> Arrays.stream(fields, 11, 15))
                .mapToLong(Long::parseLong)
                .sum());
  }

  long residentBytes() {
    return bytes("status", "VmRSS:");
  }

  /** Pages that processes share count once. */
  public long proportionalBytes() {
    return bytes("smaps_rollup", "Pss:");
  }

  Usage ofRenderers() {
    return of(
        processes.stream()
            .filter(
                one -> read(one, "cmdline").anyMatch(line -> line.contains("--type=renderer"))));
  }

  private long bytes(String file, String label) {
    return read(file)
        .flatMap(String::lines)
        .filter(line -> line.startsWith(label))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
        .sum();
  }

  private Stream<String> read(String file) {
    return processes.stream().flatMap(process -> read(process, file));
  }

  private static Stream<String> read(ProcessHandle process, String file) {
    try {
      Path path = Path.of("/proc", String.valueOf(process.pid()), file);
      return Stream.of(Files.readString(path, StandardCharsets.ISO_8859_1))
          .filter(text -> !text.isEmpty());
    } catch (IOException ended) {
      return Stream.empty();
    }
  }
}
