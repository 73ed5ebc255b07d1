package dev.playoff.scripted.tiny;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A real engine with tiny models, on a free loopback port, for tests. */
public final class RealServer implements AutoCloseable {
  private final int port;
  private final Path log;
  private final ProcessBuilder command;
  private Optional<Process> process = Optional.empty();

  private RealServer(Path program, Path folder) throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    log = folder.resolve("server.log");
    command =
        new ProcessBuilder(new ArrayList<>(List.of(program.toString())))
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    command.environment().clear();
    command.environment().put("HOME", folder.toString());
  }

  /**
   * @param contexts each model's context size, by its name
   */
  public static RealServer router(
      Path program, Path folder, int slots, Map<String, Integer> contexts)
      throws IOException, InterruptedException {
    Path model = TinyModel.write(folder.resolve("tiny-F32.gguf"));
    StringBuilder presets = new StringBuilder();
    contexts.forEach(
        (name, size) ->
            presets.append(
                "[%s]\nmodel = %s\nctx-size = %d\nparallel = 1\n".formatted(name, model, size)));
    Path file = Files.writeString(folder.resolve("presets.ini"), presets);
    return llama(program, folder, "--models-preset", file.toString(), "--models-max", "" + slots);
  }

  public static RealServer single(Path program, Path folder, int context)
      throws IOException, InterruptedException {
    Path model = TinyModel.write(folder.resolve("tiny-F32.gguf"));
    return llama(
        program,
        folder,
        "--model",
        model.toString(),
        "--ctx-size",
        "" + context,
        "--parallel",
        "2");
  }

  /** As it comes, with one model called {@code tiny}. */
  public static RealServer ollama(Path program, Path folder)
      throws IOException, InterruptedException {
    RealServer server = new RealServer(program, folder);
    server.command.environment().put("OLLAMA_HOST", "127.0.0.1:" + server.port);
    server.command.environment().put("OLLAMA_NO_CLOUD", "1");
    server.command.command().add("serve");
    server.start();
    Path file =
        Files.writeString(
            folder.resolve("Modelfile"),
            "FROM " + TinyModel.write(folder.resolve("tiny.gguf")) + "\nPARAMETER temperature 0.3");
    ProcessBuilder create =
        new ProcessBuilder(program.toString(), "create", "tiny", "-f", file.toString());
    create.environment().putAll(server.command.environment());
    create.redirectErrorStream(true).redirectOutput(folder.resolve("create.log").toFile());
    create.start().waitFor();
    return server;
  }

  private static RealServer llama(Path program, Path folder, String... options)
      throws IOException, InterruptedException {
    RealServer server = new RealServer(program, folder);
    server.command.command().addAll(List.of(options));
    server.command.command().addAll(List.of("--host", "127.0.0.1", "--port", "" + server.port));
    server.command.command().addAll(List.of("--offline", "--threads", "1"));
    server.start();
    return server;
  }

  public URI url() {
    return URI.create("http://127.0.0.1:" + port);
  }

  public Path log() {
    return log;
  }

  /** Returns once it answers. */
  public void start() throws IOException, InterruptedException {
    Process started = command.start();
    process = Optional.of(started);
    while (!answers()) {
      if (started.waitFor(50, TimeUnit.MILLISECONDS)) {
        throw new IOException("The server ended: " + Files.readString(log));
      }
    }
  }

  /** Sends a signal to the processes that hold models, and to the server's own if asked. */
  public void signal(String name, boolean itself) throws IOException, InterruptedException {
    for (ProcessHandle target : processes(itself)) {
      new ProcessBuilder("sh", "-c", "kill -" + name + " " + target.pid()).start().waitFor();
    }
  }

  @Override
  public void close() {
    processes(true).forEach(ProcessHandle::destroyForcibly);
    process.ifPresent(killed -> killed.onExit().join());
  }

  private List<ProcessHandle> processes(boolean itself) {
    return process.stream()
        .flatMap(
            own ->
                Stream.concat(Stream.of(own.toHandle()).filter(kept -> itself), own.descendants()))
        .toList();
  }

  private boolean answers() {
    try {
      url().resolve("/v1/models").toURL().openStream().close();
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }
}
