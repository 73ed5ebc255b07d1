package dev.playoff.testrunner.benchmark;

import dev.playoff.core.fault.BadInput;
import java.util.Locale;
import picocli.CommandLine;

/** How a benchmark starts, and how it prints. */
final class Benchmarks {
  private Benchmarks() {}

  static void run(Runnable benchmark, String... arguments) {
    System.exit(
        new CommandLine(benchmark)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(
                (error, line, parsed) -> {
                  if (!(error instanceof BadInput)) {
                    throw error;
                  }
                  line.getErr().println(error.getMessage());
                  return 2;
                })
            .execute(arguments));
  }

  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  /** Such as {@code 38/40 (95.0%)}. */
  static String share(long count, long of) {
    return of == 0
        ? "-"
        : String.format(Locale.ROOT, "%d/%d (%.1f%%)", count, of, 100.0 * count / of);
  }
}
