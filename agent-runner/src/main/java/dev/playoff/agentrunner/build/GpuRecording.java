package dev.playoff.agentrunner.build;

import dev.playoff.core.entry.GpuSample;
import dev.playoff.core.lease.Heartbeat;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** Samples the GPUs during a build, and stores the samples as they come: the host may freeze. */
final class GpuRecording implements AutoCloseable {
  private static final Duration INTERVAL = Duration.ofSeconds(15);

  private final Outbox outbox;
  private final Supplier<List<GpuSample>> gpus;
  private final List<GpuSample> samples = new CopyOnWriteArrayList<>();
  private final Heartbeat heartbeat;

  GpuRecording(Outbox outbox, Supplier<List<GpuSample>> gpus) {
    this.outbox = outbox;
    this.gpus = gpus;
    samples.addAll(gpus.get());
    heartbeat = new Heartbeat("gpu", INTERVAL, this::sample);
  }

  List<GpuSample> samples() {
    return samples;
  }

  @Override
  public void close() {
    heartbeat.close();
  }

  private void sample() {
    if (samples.addAll(gpus.get())) {
      outbox.write(GpuSample.FILE, samples);
    }
  }
}
