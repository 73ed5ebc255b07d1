package dev.playoff.agentrunner.gpu;

import com.sun.management.OperatingSystemMXBean;
import dev.playoff.core.entry.GpuSample;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;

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
