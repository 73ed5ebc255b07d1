package dev.playoff.app.setup;

import com.google.common.math.Quantiles;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/**
 * How long the server idles between builds, as the server sees it, while the whole pipeline runs.
 * Arguments: models (15), seconds of cool-down (3), and the command (the checkout's ./playoff).
 */
public final class ScheduleBenchmark {
  private static final long MILLIS_A_REPLY = 1000;
  private static final String GAME =
      """
      <canvas id="c" width="480" height="640"></canvas><script>
      let x = 240; onkeydown = e => x += e.key == "ArrowLeft" ? -20 : e.key == "ArrowRight" ? 20 : 0;
      (function draw(t) { const g = c.getContext("2d"); g.clearRect(0, 0, 480, 640);
        g.fillRect(x, 600, 30, 30); g.fillRect(100, t / 9 % 640, 20, 20); requestAnimationFrame(draw); })(0);
      </script>
      """;

  private ScheduleBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 15;
    int coolDown = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 3;
    String command =
        arguments.length > 2 ? arguments[2] : System.getProperty("playoff.root") + "/playoff";
    List<Double> starts = new CopyOnWriteArrayList<>();
    List<Double> ends = new CopyOnWriteArrayList<>();
    Script script =
        request -> {
          if (request.turn() == 0) {
            starts.add(now());
            Thread.sleep(MILLIS_A_REPLY);
            return Answer.call("write", Map.of("filePath", "index.html", "content", GAME + now()));
          }
          Thread.sleep(MILLIS_A_REPLY);
          ends.add(now());
          return Answer.say("Done.");
        };
    Map<String, Script> models = new TreeMap<>();
    IntStream.range(0, count).forEach(index -> models.put("model-" + index, script));
    Path folder = Files.createTempDirectory("playoff-benchmark");
    try (ScriptedServer server = new ScriptedServer(models)) {
      Path file =
          Files.writeString(
              folder.resolve("campaign.yaml"),
              "{name: schedule, server: '%s', models: %s, contests: shooter, cool-down: %ds}"
                  .formatted(server.url(), models.keySet(), coolDown));
      double start = now();
      int exit =
          new ProcessBuilder(command, "run", file.toString(), "--data", folder + "/data")
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start()
              .waitFor();
      if (exit != 0 || starts.size() != ends.size()) {
        throw new IllegalStateException("The campaign did not run cleanly");
      }
      report(starts, ends, coolDown, now() - start);
    } finally {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  private static void report(List<Double> starts, List<Double> ends, int coolDown, double length) {
    int builds = starts.size();
    List<Double> beyond =
        IntStream.range(1, builds)
            .mapToObj(index -> starts.get(index) - ends.get(index - 1) - coolDown)
            .toList();
    double building =
        IntStream.range(0, builds).mapToDouble(index -> ends.get(index) - starts.get(index)).sum();
    System.out.printf(
        "idle beyond the cool-down: median %.2f s, most %.2f s%n",
        Quantiles.median().compute(beyond), Collections.max(beyond));
    System.out.printf(
        "%d builds and their cool-downs: %.0f s; first request to last reply: %.0f s; whole command: %.0f s%n",
        builds, building + (builds - 1.0) * coolDown, ends.get(builds - 1) - starts.get(0), length);
  }

  private static double now() {
    return System.nanoTime() / 1e9;
  }
}
