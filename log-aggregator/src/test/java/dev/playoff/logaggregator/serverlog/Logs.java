package dev.playoff.logaggregator.serverlog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.playoff.logaggregator.metrics.Figures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The recorded logs, and ways to dress and read them. */
final class Logs {

  static final Window ALWAYS = new Window(null, null, Instant.EPOCH.atZone(ZoneOffset.UTC));

  private Logs() {}

  static String recorded(String name) throws IOException {
    return Resources.toString(Resources.getResource(Logs.class, name), UTF_8);
  }

  static String eachLine(String log, UnaryOperator<String> change) {
    return log.lines().map(change).collect(Collectors.joining("\n", "", "\n"));
  }

  static Map<String, Figures> sum(Window window, String... files) throws IOException {
    ServerLogs logs = new ServerLogs(window);
    for (String file : files) {
      logs.add(new ByteArrayInputStream(file.getBytes(UTF_8)));
    }
    return logs.byModel();
  }

  static Map<String, Figures> sum(String... files) throws IOException {
    return sum(ALWAYS, files);
  }
}
