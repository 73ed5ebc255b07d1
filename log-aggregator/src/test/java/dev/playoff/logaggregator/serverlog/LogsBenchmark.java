package dev.playoff.logaggregator.serverlog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.document.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.function.UnaryOperator;

/** Reads 1 GB of a real router's log, repeated, in each form; prints the time and the heap left. */
public final class LogsBenchmark {

  private static final long SIZE = 1_000_000_000;

  private LogsBenchmark() {}

  public static void main(String... arguments) throws IOException {
    measure("plain", line -> line, Logs.ALWAYS);
    measure(
        "journal, --since",
        line -> "Oct 05 22:30:01 gpu llama-server[812]: " + line,
        new Window("2020-06-01", null, ZonedDateTime.now(ZoneOffset.UTC)));
    measure(
        "Docker's JSON",
        line -> "{\"log\":" + Json.write(line) + ",\"time\":\"2026-10-05T22:30:01Z\"}",
        Logs.ALWAYS);
  }

  private static void measure(String form, UnaryOperator<String> dress, Window window)
      throws IOException {
    byte[] once = Logs.eachLine(Logs.recorded("router-b9222.log"), dress).getBytes(UTF_8);
    long copies = SIZE / once.length + 1;
    Path file = Files.createTempFile("playoff-benchmark", ".log");
    try {
      try (OutputStream out = Files.newOutputStream(file)) {
        for (long copy = 0; copy < copies; copy++) {
          out.write(once);
        }
      }
      long start = System.nanoTime();
      long cpuStart = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      ServerLogs logs = new ServerLogs(window);
      logs.add(file);
      double seconds = (System.nanoTime() - start) / 1e9;
      double cpu = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpuStart) / 1e9;
      System.gc();
      long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
      System.out.printf(
          "%-18s %4.1f s (%4.1f s of CPU), %d MiB kept, %d of alpha's %d requests%n",
          form, seconds, cpu, heap, logs.byModel().get("alpha").requests(), copies * 8);
    } finally {
      Files.delete(file);
    }
  }
}
