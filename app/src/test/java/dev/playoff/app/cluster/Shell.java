package dev.playoff.app.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.stream.Stream;

/** Runs the system's tools. */
final class Shell {
  private Shell() {}

  /** The script gets the arguments as {@code $1} and so on, and must succeed. */
  static void run(String script, Object... arguments) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Stream.concat(
                        Stream.of("bash", "-ec", "PATH=$PATH:/usr/sbin:/sbin\n" + script, "bash"),
                        Stream.of(arguments).map(Object::toString))
                    .toList())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(script + " failed: " + output);
    }
  }
}
