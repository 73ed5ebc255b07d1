package dev.playoff.app.cluster;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A server process that can be killed, paused and started again. Its output goes to a log. */
final class Service {
  /** Enough for a machine that is busy with other things. */
  static final Duration PATIENCE = Duration.ofMinutes(6);

  private final ProcessBuilder command;
  private final String host;
  private final int port;
  private volatile Process process;

  Service(Path log, String host, int port, Map<String, String> variables, List<String> words) {
    this.host = host;
    this.port = port;
    command =
        new ProcessBuilder(words)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    command.environment().keySet().removeIf(name -> name.matches("PLAYOFF_JUDGE.*|(?i).*_proxy"));
    command.environment().putAll(variables);
  }

  String address() {
    return host + ":" + port;
  }

  void launch() throws IOException {
    process = command.start();
  }

  /** Launches it until it listens, as a supervisor would: it ends if its own servers are away. */
  void start() {
    await(address() + " to listen")
        .atMost(PATIENCE)
        .pollInterval(Duration.ofMillis(250))
        .until(
            () -> {
              if (!alive()) {
                launch();
              }
              return listens();
            });
  }

  boolean alive() {
    return process != null && process.isAlive();
  }

  void kill() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }

  void terminate() throws InterruptedException {
    process.destroy();
    process.waitFor();
  }

  void pause(Duration time) throws IOException, InterruptedException {
    Shell.run("kill -STOP $1; sleep $2; kill -CONT $1", process.pid(), time.toSeconds());
  }

  Duration cpu() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  private boolean listens() {
    try (Socket unused = new Socket(host, port)) {
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }
}
