package dev.playoff.app.node;

import dev.playoff.agentrunner.gpu.Gpus;
import dev.playoff.core.entry.GpuSample;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Metrics;
import java.util.Comparator;
import java.util.Objects;

/** Tells Prometheus how hot this machine's GPUs are. They are asked only when it scrapes. */
final class GpuMeters {
  private GpuMeters() {}

  static void register() {
    Gpus gpus = Gpus.ofThisMachine();
    Gauge.builder(
            "playoff.gpu.temperature.celsius",
            () ->
                gpus.sample().stream()
                    .map(GpuSample::celsius)
                    .filter(Objects::nonNull)
                    .max(Comparator.naturalOrder())
                    .orElse(Double.NaN))
        .description("The hottest GPU's")
        .register(Metrics.globalRegistry);
  }
}
