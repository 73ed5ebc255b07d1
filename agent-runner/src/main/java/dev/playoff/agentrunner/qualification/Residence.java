package dev.playoff.agentrunner.qualification;

import static com.google.common.base.Preconditions.checkArgument;

import dev.playoff.agentrunner.gpu.Gpus;
import dev.playoff.agentrunner.gpu.Host;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.server.ModelServer;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Named models stay in memory together, within a budget. */
record Residence(List<String> models, @Nullable Integer memoryMib) {
  private static final long MIB = 1 << 20;

  Residence {
    checkArgument(!models.isEmpty(), "'models' needs at least one model.");
  }

  Measurement measure(ModelServer server) throws IOException, InterruptedException {
    if (!server.swapsModels()) {
      throw new OurFailure("this server does not tell which models are in memory");
    }
    List<String> ids = models.stream().map(server::resolve).distinct().toList();
    server.unloadAll();
    double idleGpu = gpuMib();
    for (String id : ids) {
      server.load(id);
      // Some memory is only taken at the first request.
      server.generates(id, Candidate.PATIENCE);
    }
    long stayed = ids.stream().filter(server.resident()::contains).count();
    String together = stayed + " of " + ids.size() + " stayed";
    if (stayed < ids.size() || memoryMib == null) {
      return new Measurement(stayed == ids.size(), together);
    }
    long reported = server.reportedMemory();
    long used = reported > 0 ? reported / MIB : measuredMib(server, ids, idleGpu);
    return new Measurement(used <= memoryMib, together + ", in " + used + " MiB");
  }

  /** The models' processes in main memory, and what the GPUs have gained. */
  private static long measuredMib(ModelServer server, List<String> ids, double idleGpu)
      throws IOException, InterruptedException {
    long bytes = 0;
    for (String id : ids) {
      bytes +=
          server
              .processArguments(id)
              .filter(arguments -> Host.serves(server.server().url()))
              .flatMap(Host::residentBytes)
              .orElseThrow(
                  () ->
                      new OurFailure(
                          "memory can be measured for Ollama, and for a llama.cpp router on this"
                              + " machine"));
    }
    return bytes / MIB + Math.round(Math.max(0, gpuMib() - idleGpu));
  }

  private static double gpuMib() {
    return Gpus.ofThisMachine().sample().stream()
        .map(gpu -> gpu.memoryMib())
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .sum();
  }
}
