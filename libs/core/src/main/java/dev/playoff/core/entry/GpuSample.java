package dev.playoff.core.entry;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One GPU at one time. A figure is null where the driver does not tell. */
public record GpuSample(
    Instant time,
    String gpu,
    @Nullable Double celsius,
    @Nullable Double watts,
    @Nullable Double memoryMib) {

  /** Among a build's files: a JSON array of its samples, rewritten as it grows. */
  public static final String FILE = "gpu.json";
}
