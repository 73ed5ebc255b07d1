package dev.playoff.judge.benchmark;

import com.sun.management.OperatingSystemMXBean;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.judge.Asked;
import dev.playoff.judge.Judges;
import dev.playoff.judge.report.ReportFolder;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.judge.sheet.Sheet;
import dev.playoff.models.chat.Cache;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.ScriptedServer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.file.PathUtils;

/**
 * Image tokens and our own time on a sheet of 171 checks, with a model that answers at once and
 * passes seven checks in ten. Arguments: {@code desktop} or {@code phone}, then, to keep the report
 * and a picture as it was sent, a folder.
 */
public final class JudgeSheetBenchmark {
  private static final AtomicInteger LABELLED = new AtomicInteger();

  // The threads that the server starts join this group, which tells its time from ours.
  private static final ThreadGroup SERVER = new ThreadGroup("server");

  private JudgeSheetBenchmark() {}

  public static void main(String... arguments) throws Exception {

    boolean phone = arguments.length > 0 && arguments[0].equals("phone");
    int width = phone ? 1080 : 1280;
    int height = phone ? 2400 : 960;
    Path folder = Files.createTempDirectory("playoff-sheet");
    Path out = arguments.length > 1 ? Path.of(arguments[1]) : folder.resolve("out");
    Path shots = Files.createDirectory(folder.resolve("shots"));
    Path file = Screens.write(shots, width, height, phone ? 3 : 1);
    FutureTask<ScriptedServer> start =
        new FutureTask<>(() -> new ScriptedServer(Map.of("eye", JudgeSheetBenchmark::answer)));
    new Thread(SERVER, start).start();
    try (ScriptedServer server = start.get()) {
      for (String run : List.of("first", "second")) {
        int before = server.requests().size();
        long started = System.nanoTime();
        long cpu = cpu();
        long served = serverCpu();
        Sheet sheet = new Sheet(file, List.of(shots), Map.of());
        double reading = (System.nanoTime() - started) / 1e9;
        JudgedSheet judged =
            JudgedSheet.judge(
                sheet,
                new JudgeSettings(server.url(), "eye"),
                Map.of(),
                Cache.in(folder.resolve("cache")),
                doing -> {});
        new ReportFolder(out).write(sheet, judged);
        double theirs = (serverCpu() - served) / 1e9;
        System.out.printf(
            "%s run: %d requests, %.1f s of our own (%.1f s to read the photos; %.1f s of CPU) and %.1f s of the server's. %s%n",
            run,
            server.requests().size() - before,
            (System.nanoTime() - started) / 1e9 - theirs,
            reading,
            (cpu() - cpu) / 1e9 - theirs,
            theirs,
            judged.summary().get(0));
      }
      tokens(
          server.requests().stream().map(Asked::new).toList(),
          Screens.PHOTOS * tokens(width, height),
          out);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private static void tokens(List<Asked> requests, double plain, Path out) throws IOException {
    Map<String, Double> byStage = new LinkedHashMap<>();
    for (Asked asked : requests) {
      for (String url : asked.urlsOfPictures()) {
        BufferedImage image = Asked.decode(url);
        if (!byStage.containsKey(asked.stage())) {
          Files.write(
              out.resolve(asked.stage() + ".jpg"),
              Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1)));
        }
        byStage.merge(asked.stage(), tokens(image.getWidth(), image.getHeight()), Double::sum);
      }
    }
    byStage.put("all", byStage.values().stream().mapToDouble(Double::doubleValue).sum());
    System.out.printf("One request a check, at full size: %,.0f image tokens%n", plain);
    byStage.forEach(
        (stage, sent) ->
            System.out.printf("%-9s %,8.0f  %.0f%%%n", stage, sent, sent / plain * 100));
  }

  /** A token for 750 pixels, after the shrinking to 1568 px that a hosted model does for free. */
  private static double tokens(int width, int height) {
    return Math.pow(Math.min(1, 1568.0 / Math.max(width, height)), 2) * width * height / 750;
  }

  private static Answer answer(Request request) {
    Asked asked = new Asked(request);
    return switch (asked.stage()) {
      case "index" ->
          Judges.index(
              asked, number -> "screen " + LABELLED.getAndIncrement() / Screens.STATES_A_SCREEN);
      case "describe" -> Judges.say(Map.of("description", "Cards with prices."));
      case "decide" -> Judges.decision("PASS");
      default -> request.turn() == 0 ? Judges.openAll(asked) : read(asked);
    };
  }

  private static Answer read(Asked asked) {
    // The controls' photos have no labels, which saves this script from decoding any picture.
    boolean controls = asked.question().findValues("screen").isEmpty();
    Random random = new Random(asked.text().hashCode());
    return Judges.checks(
        asked, photo -> !controls && random.nextInt(10) < 7 ? "PASS" : "FAIL", check -> {});
  }

  private static long cpu() {
    return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getProcessCpuTime();
  }

  private static long serverCpu() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> SERVER.equals(thread.getThreadGroup()))
        .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
        .sum();
  }
}
