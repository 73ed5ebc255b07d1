package dev.playoff.agentrunner.gpu;

import com.sun.management.OperatingSystemMXBean;
import dev.playoff.core.entry.GpuSample;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The runner's machine, whose figures say something only about a server that runs on it. */
public final class Host {
  private Host() {}

  public static boolean serves(URI url) {
    try {
      InetAddress address = InetAddress.getByName(url.getHost());
      return address.isLoopbackAddress()
          || address.isAnyLocalAddress()
          || NetworkInterface.getByInetAddress(address) != null;
    } catch (IOException unknown) {
      return false;
    }
  }

  /** The main memory of the process that has these arguments. */
  public static Optional<Long> residentBytes(String arguments) {
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().commandLine().orElse("").endsWith(" " + arguments))
        .map(process -> memory(process, "VmRSS"))
        .max(Long::compare);
  }

  /** The sum of a process's figures whose names in /proc match, in bytes; 0 if it has ended. */
  public static long memory(ProcessHandle process, String names) {
    try (Stream<String> lines =
        Files.lines(Path.of("/proc/" + process.pid() + "/status"), StandardCharsets.ISO_8859_1)) {
      return lines
          .filter(Pattern.compile("^(" + names + "):").asPredicate())
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
          .sum();
    } catch (IOException | UncheckedIOException ended) {
      return 0;
    }
  }

  /** Such as {@code 16 cores, 64 GiB, gpu0 NVIDIA GeForce RTX 4090}. */
  public static String hardware(List<GpuSample> samples) {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return Runtime.getRuntime().availableProcessors()
        + " cores, "
        + Math.round(memory / (double) (1 << 30))
        + " GiB"
        + samples.stream().map(gpu -> ", " + gpu.gpu()).distinct().collect(Collectors.joining());
  }
}
