package dev.playoff.app.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.app.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the checkout's {@code ./playoff} in a folder, and prints how long each call took. */
record Stopwatch(Path folder) {
  /**
   * The shell's {@code time} also counts the CPU time of the processes that the command waited for.
   */
  private static final String TIMED =
      "TIMEFORMAT='%R %U %S'; { time \"$@\" > output 2>&1; } 2> times";

  Process start(String arguments) throws IOException {
    List<String> words =
        new ArrayList<>(List.of("bash", "-c", TIMED, "bash", Launched.ROOT + "/playoff"));
    words.addAll(List.of(arguments.split(" ")));
    ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().keySet().removeIf(name -> name.startsWith("PLAYOFF_JUDGE"));
    command.environment().putAll(Map.of("PLAYOFF_DATA", data().toString(), "LC_ALL", "C.UTF-8"));
    return command.start();
  }

  /**
   * Waits for a call that has to succeed, and returns its seconds: on the clock, of user and of
   * system time.
   */
  double[] finish(Process process) throws IOException, InterruptedException {
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("output"))).isZero();
    return Stream.of(Files.readString(folder.resolve("times")).strip().split(" "))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  /** Prints the run with the median time on the clock. */
  void time(String what, int runs, String arguments) throws IOException, InterruptedException {
    List<double[]> times = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      times.add(finish(start(arguments)));
    }
    times.sort(Comparator.comparingDouble(seconds -> seconds[0]));
    double[] median = times.get(runs / 2);
    System.out.printf("%-44s %6.2f s, CPU %6.2f s%n", what, median[0], median[1] + median[2]);
  }

  Path data() {
    return folder.resolve("data");
  }
}
