package dev.playoff.app.judging;

import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.Durations;
import dev.playoff.judge.report.ReportFolder;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.judge.sheet.Sheet;
import dev.playoff.models.chat.Cache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Measures the model that PLAYOFF_JUDGE_URL and PLAYOFF_JUDGE_MODEL name against the planted
 * defects: agreement, false passes with and without the gates, tokens and time.
 */
@Command(name = "judgemodel", mixinStandardHelpOptions = true)
public final class JudgeModelBenchmark implements Callable<Integer> {
  @Mixin private JudgeOptions judge;

  @Option(
      names = "--name",
      description = "Only the defects in whose game/variant/check this is found.")
  private Pattern name = Pattern.compile("");

  @Option(
      names = "--out",
      description = "Gets the report, and keeps the photos for the next model.")
  private Path out = Path.of("target/judge-model");

  public static void main(String... arguments) {
    System.exit(new CommandLine(new JudgeModelBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    JudgeSettings settings = judge.settings();
    Path photos =
        Files.createDirectories(out.resolve("set-" + Cache.hash(name.pattern()).substring(0, 8)));
    Path file = photos.resolve("planted.csv");
    if (Files.notExists(file)) {
      PlantedPhotos.write(file, name);
    }
    Sheet sheet = new Sheet(file, List.of(photos), Map.of());
    ReportFolder reports = new ReportFolder(out);
    Instant started = Instant.now();
    // A cache of its own, so that every answer is timed and counted.
    Cache cache = Cache.in(Files.createTempDirectory(out, "answers"));
    JudgedSheet judged =
        JudgedSheet.judge(sheet, settings, System.getenv(), cache, System.err::println);
    Stream.of(judged.summary(), judged.stamps(), judged.notes(), judged.errors())
        .flatMap(List::stream)
        .forEach(System.out::println);
    System.out.println("Time: " + Durations.clock(Duration.between(started, Instant.now())));
    System.out.println("Report: " + reports.write(sheet, judged).toUri());
    return 0;
  }
}
