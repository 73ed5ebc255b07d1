package dev.playoff.app.cluster;

import dev.playoff.app.Launched;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * Runs a trial in namespaces of its own. There it may mount disks, lay networks and use any port,
 * it can reach nothing else, and no process outlives it.
 */
final class Isolation {
  private static final String FOLDER = "playoff.isolated";

  /** What runs inside, with a folder for its files. */
  interface Trial {
    void run(Path folder) throws Exception;
  }

  private Isolation() {}

  /** The whole of a benchmark's {@code main}, which is entered twice: outside, and then inside. */
  static void run(Class<?> main, String[] arguments, Trial trial) throws Exception {
    String inside = System.getProperty(FOLDER);
    if (inside != null) {
      try {
        trial.run(Path.of(inside));
      } catch (Exception | AssertionError e) {
        e.printStackTrace();
        System.exit(1);
      }
      System.exit(0);
    }
    // This builds the command if it is stale, which needs the network.
    Shell.run("\"$1/playoff\" --version", Launched.ROOT);
    Path folder = Files.createTempDirectory("playoff-cluster");
    if (command(main, folder, arguments).inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("It failed. The logs are in " + folder);
    }
    FileUtils.deleteQuietly(folder.toFile());
  }

  static ProcessBuilder command(Class<?> main, Path folder, String... arguments) {
    List<String> words =
        new ArrayList<>(
            List.of(
                "setpriv --pdeathsig KILL unshare --map-root-user --mount --net --pid --fork --kill-child --mount-proc"
                    .split(" ")));
    // The shell stays as process 1, and reaps the children of killed processes.
    words.addAll(List.of("bash", "-c", "\"$@\"; exit $?", "init"));
    words.addAll(java(main, "-D" + FOLDER + "=" + folder, "-Dplayoff.root=" + Launched.ROOT));
    words.addAll(List.of(arguments));
    return new ProcessBuilder(words);
  }

  /** The command of a small JVM on this class path. */
  static List<String> java(Class<?> main, String... options) {
    List<String> words = new ArrayList<>();
    words.add(System.getProperty("java.home") + "/bin/java");
    words.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms32m", "-Xmx512m"));
    // Its file is named for the process id, which other namespaces use too.
    words.add("-XX:-UsePerfData");
    words.addAll(List.of(options));
    words.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    return words;
  }
}
