package dev.playoff.agentrunner.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.playoff.agentrunner.gateway.Gateway;
import dev.playoff.core.campaign.BuildRules;
import dev.playoff.core.document.Resource;
import dev.playoff.models.server.Context;
import dev.playoff.sandbox.Programs;
import dev.playoff.sandbox.Sandbox;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** An agent in its sandbox. It dies with the thread that starts it. */
final class AgentProcess implements AutoCloseable {
  static final String GATEWAY_SOCKET = "gateway.sock";
  static final String PROXY_SOCKET = "proxy.sock";
  private static final int GATEWAY_PORT = 7461;
  private static final int PROXY_PORT = 7462;
  static final String URL = "http://127.0.0.1:" + GATEWAY_PORT + "/v1";

  /** Agents insist on a key. The real one stays in the gateway. */
  static final String KEY = "none";

  private static final int THREADS_A_PROCESS = 8;

  private final Process process;

  AgentProcess(Agent agent, Workspace workspace, BuildRules rules, Context context, String prompt)
      throws IOException {
    Files.writeString(
        workspace.kit().resolve("launch.sh"), Resource.text(AgentProcess.class, "launch.sh"));
    Sandbox sandbox =
        workspace
            .sandbox()
            .asInit()
            .readable(
                Programs.require("socat", "sudo apt-get install socat"),
                Workspace.PROGRAMS + "/socat")
            .variable("OPENAI_BASE_URL", URL)
            .variable("OPENAI_API_BASE", URL)
            .variable("OPENAI_API_KEY", KEY)
            .variable("OPENAI_MODEL", Gateway.MODEL);
    List<String> inside = new ArrayList<>(backstops(rules.limits()));
    inside.addAll(
        List.of("bash", Workspace.KIT + "/launch.sh", route(GATEWAY_PORT, GATEWAY_SOCKET)));
    if (rules.network() == BuildRules.Network.OPEN) {
      inside.add(route(PROXY_PORT, PROXY_SOCKET));
      inBothCases(sandbox, "http_proxy", "http://127.0.0.1:" + PROXY_PORT);
      inBothCases(sandbox, "https_proxy", "http://127.0.0.1:" + PROXY_PORT);
      inBothCases(sandbox, "no_proxy", "127.0.0.1,localhost");
    }
    inside.add("--");
    inside.addAll(agent.install(sandbox, workspace, context, prompt));
    // In a session of its own, Ctrl-C reaches only Playoff, which knows that it is stopping.
    process =
        new ProcessBuilder(
                Stream.concat(Stream.of("setsid"), sandbox.command(inside).stream()).toList())
            .redirectErrorStream(true)
            .redirectOutput(workspace.output().toFile())
            .start();
  }

  /** Writes on a thread of its own, since an agent need not read. */
  void send(String prompt) {
    Thread writer =
        new Thread(
            () -> {
              try (OutputStream input = process.getOutputStream()) {
                input.write(prompt.getBytes(UTF_8));
              } catch (IOException expected) {
                // The agent has ended, or takes its prompt another way.
              }
            },
            "prompt");
    writer.setDaemon(true);
    writer.start();
  }

  boolean endsWithin(Duration wait) throws InterruptedException {
    return process.waitFor(wait.toMillis(), TimeUnit.MILLISECONDS);
  }

  int exitCode() {
    return process.exitValue();
  }

  List<ProcessHandle> processes() {
    return process.descendants().toList();
  }

  /** Kills the sandbox's process 1. Bubblewrap ends once the kernel has killed all the others. */
  @Override
  public void close() {
    while (process.isAlive()) {
      process.children().forEach(ProcessHandle::destroyForcibly);
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
    }
  }

  /** The kernel's own limits lie past ours, and bound a flood between two of our looks. */
  private static List<String> backstops(BuildRules.Limits limits) {
    return List.of(
        "prlimit",
        "--core=0",
        "--fsize=" + ((Math.max(limits.diskMib(), limits.outputMib()) + 1L) << 20),
        "--nproc=" + (long) limits.processes() * THREADS_A_PROCESS);
  }

  private static String route(int port, String socket) {
    return port + ":" + Workspace.KIT + "/" + socket;
  }

  private static void inBothCases(Sandbox sandbox, String name, String value) {
    sandbox.variable(name, value).variable(name.toUpperCase(Locale.ROOT), value);
  }
}
