package dev.playoff.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.document.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** The packaged command, run as a user would run it, with its own data folder. */
public final class Launched implements AutoCloseable {
  public static final Path ROOT =
      Path.of(System.getProperty("playoff.root", "..")).toAbsolutePath().normalize();
  private static final Duration PATIENCE = Duration.ofMinutes(6);

  private final Process process;
  private final Path out;
  private final Path err;

  public Launched(Path folder, Map<String, String> variables, String... arguments)
      throws IOException {
    archiveClasses();
    out = Files.createTempFile(folder, "out", ".txt");
    err = Files.createTempFile(folder, "err", ".txt");
    ProcessBuilder command =
        new ProcessBuilder(
                Stream.concat(
                        Stream.of(ROOT.resolve("scripts/launch").toString()), Stream.of(arguments))
                    .toList())
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    command.environment().keySet().removeIf(name -> name.startsWith("PLAYOFF_JUDGE"));
    command.environment().put("PLAYOFF_HOME", ROOT.resolve("app/target/quarkus-app").toString());
    command.environment().put("PLAYOFF_DATA", folder.resolve("data").toString());
    command.environment().putAll(variables);
    process = command.start();
  }

  /** Makes the class archive as {@code ./playoff} does, which spares each start some seconds. */
  public static synchronized void archiveClasses() throws IOException {
    new ProcessBuilder(
            "bash",
            "-c",
            "root=$0; source \"$root/scripts/setup.sh\"; archive_classes",
            ROOT.toString())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start()
        .onExit()
        .join();
  }

  public static Launched start(Path folder, String... arguments) throws IOException {
    return new Launched(folder, Map.of(), arguments);
  }

  public Process process() {
    return process;
  }

  public int exitCode() {
    try {
      await().atMost(PATIENCE).until(() -> !process.isAlive());
    } finally {
      close();
    }
    return process.exitValue();
  }

  /** What a call that has to succeed prints. */
  public JsonNode json() throws IOException {
    assertThat(exitCode()).as(err()).isZero();
    return Json.MAPPER.readTree(out());
  }

  public String out() throws IOException {
    return Files.readString(out);
  }

  public String err() throws IOException {
    return Files.readString(err);
  }

  public void awaitProgress(String text) {
    await().atMost(PATIENCE).until(() -> err().contains(text) || !process.isAlive());
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
