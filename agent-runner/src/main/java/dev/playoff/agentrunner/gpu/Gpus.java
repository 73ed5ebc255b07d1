package dev.playoff.agentrunner.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Doubles;
import dev.playoff.core.entry.GpuSample;
import dev.playoff.sandbox.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This machine's GPUs, by sysfs (AMD, Intel) and {@code nvidia-smi}. */
public final class Gpus {
  private static final int PATIENCE_SECONDS = 5;

  private final Path cards;
  private final Optional<Path> nvidia;

  Gpus(Path cards, Optional<Path> nvidia) {
    this.cards = cards;
    this.nvidia = nvidia;
  }

  public static Gpus ofThisMachine() {
    return new Gpus(Path.of("/sys/class/drm"), Programs.find("nvidia-smi"));
  }

  /** Empty where nothing can be measured. */
  public List<GpuSample> sample() {
    return Stream.concat(
            children(cards, "card\\d+").map(Gpus::card),
            nvidia.stream().flatMap(Gpus::ask).flatMap(Gpus::row))
        .filter(gpu -> gpu.celsius() != null || gpu.watts() != null || gpu.memoryMib() != null)
        .toList();
  }

  private static GpuSample card(Path card) {
    Path device = card.resolve("device");
    Path sensors = children(device.resolve("hwmon"), "hwmon\\d+").findFirst().orElse(device);
    Double average = number(sensors.resolve("power1_average"), 1e6);
    return new GpuSample(
        Instant.now(),
        card.getFileName()
            + read(device.resolve("product_name"))
                .or(() -> read(sensors.resolve("name")))
                .map(name -> " " + name)
                .orElse(""),
        number(sensors.resolve("temp1_input"), 1e3),
        average == null ? number(sensors.resolve("power1_input"), 1e6) : average,
        number(device.resolve("mem_info_vram_used"), 1 << 20));
  }

  /** It hangs when the driver does. */
  private static Stream<String> ask(Path program) {
    try {
      Process process =
          new ProcessBuilder(
                  program.toString(),
                  "--query-gpu=index,name,temperature.gpu,power.draw,memory.used",
                  "--format=csv,noheader,nounits")
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        return new String(process.getInputStream().readAllBytes(), UTF_8).lines();
      }
      process.destroyForcibly();
    } catch (IOException expected) {
      // No sample, then.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Stream.empty();
  }

  private static Stream<GpuSample> row(String line) {
    String[] cells = line.split(", ");
    return cells.length != 5
        ? Stream.empty()
        : Stream.of(
            new GpuSample(
                Instant.now(),
                "gpu" + cells[0] + " " + cells[1],
                Doubles.tryParse(cells[2]),
                Doubles.tryParse(cells[3]),
                Doubles.tryParse(cells[4])));
  }

  private static @Nullable Double number(Path file, double unit) {
    return read(file).map(Doubles::tryParse).map(value -> value / unit).orElse(null);
  }

  private static Optional<String> read(Path file) {
    try {
      return Optional.of(Files.readString(file).strip()).filter(text -> !text.isEmpty());
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private static Stream<Path> children(Path folder, String pattern) {
    return Stream.ofNullable(folder.toFile().listFiles((parent, name) -> name.matches(pattern)))
        .flatMap(Stream::of)
        .map(File::toPath)
        .sorted();
  }
}
