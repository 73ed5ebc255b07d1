package dev.playoff.agentrunner.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.playoff.core.entry.GpuSample;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GpusTest {
  @Test
  void sysfsAndNvidiaGiveTheSameUnits(@TempDir Path folder) throws Exception {
    Path sensors = Files.createDirectories(folder.resolve("card1/device/hwmon/hwmon3"));
    Files.createDirectories(folder.resolve("card0/device"));
    Files.writeString(sensors.resolve("name"), "amdgpu\n");
    Files.writeString(sensors.resolve("temp1_input"), "61000\n");
    Files.writeString(sensors.resolve("power1_average"), "85500000\n");
    Files.writeString(folder.resolve("card1/device/mem_info_vram_used"), "2147483648\n");
    Path nvidia =
        Files.writeString(folder.resolve("smi"), "#!/bin/sh\necho '0, RTX 4090, 70, [N/A], 20000'");
    assertThat(nvidia.toFile().setExecutable(true)).isTrue();

    assertThat(new Gpus(folder, Optional.of(nvidia)).sample())
        .extracting(GpuSample::gpu, GpuSample::celsius, GpuSample::watts, GpuSample::memoryMib)
        .containsExactly(
            tuple("card1 amdgpu", 61.0, 85.5, 2048.0), tuple("gpu0 RTX 4090", 70.0, null, 20000.0));
  }
}
