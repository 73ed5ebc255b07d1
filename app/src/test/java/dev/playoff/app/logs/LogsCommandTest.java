package dev.playoff.app.logs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class LogsCommandTest {

  private static final String LOAD = "srv load_model: loading model '/models/so\033[2Jlo.gguf'\n";
  private static final String REQUEST =
      "prompt eval time = 1.00 ms / 1200 tokens\n       eval time = 500.00 ms / 20 tokens\n";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void tableHasARowAModelAndNoControlCharacter() throws IOException {
    assertThat(run(LOAD + REQUEST)).isZero();
    assertThat(out.toString()).containsPattern("so \\[2Jlo +1 +1,200 +20 +40.0 +1,220 +0 +0");
  }

  @Test
  void logWithoutRequestsGetsAMessageAndNoTable() throws IOException {
    assertThat(run(LOAD)).isZero();
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains("server.log has no requests");
  }

  private int run(String log) throws IOException {
    return new CommandLine(new LogsCommand())
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(Files.writeString(folder.resolve("server.log"), log).toString());
  }
}
