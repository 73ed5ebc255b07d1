package dev.playoff.scoreboard.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.math.Quantiles;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.embedded.EmbeddedS3;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.board.Board;
import dev.playoff.scoreboard.board.Boards;
import dev.playoff.scoreboard.score.Game;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times the scoreboard on a large campaign in the built-in S3 server. Arguments: the number of
 * entries (10,000), and a folder in which the bucket is kept for the next run.
 */
public final class ScoreboardBenchmark {
  private static final int SAMPLES = 40;
  private static final int ORIGINALS = 50;

  /** In milliseconds. */
  private record Took(double clock, double cpu) {}

  private ScoreboardBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Store.logAsTheApplicationDoes();
    int models = (arguments.length > 0 ? Integer.parseInt(arguments[0]) : 10_000) / 2;
    Path folder =
        arguments.length > 1 ? Path.of(arguments[1]) : Files.createTempDirectory("playoff-bucket");
    try (EmbeddedS3 s3 = new EmbeddedS3(folder);
        Bucket bucket =
            new Bucket(
                new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), s3.secretKey()))) {
      boolean filled = !bucket.list("scoreboard/summaries/").isEmpty();
      Seed seed =
          new Seed(
              bucket,
              Seed.shooter(
                  "large",
                  2,
                  IntStream.range(0, models)
                      .mapToObj(ScoreboardBenchmark::model)
                      .toArray(String[]::new)));
      if (!filled) {
        fill(bucket, seed, folder.resolve("playoff"));
        try (Boards boards = new Boards(bucket, Pulse.SHARED, name -> {})) {
          report("rebuilding the summaries", 1, run -> boards.readInFull("large"));
        }
      }
      measure(bucket, seed, models);
    } finally {
      if (arguments.length < 2) {
        PathUtils.deleteDirectory(folder);
      }
    }
  }

  private static String model(int number) {
    return "m%05d".formatted(number);
  }

  /** A few models' results go through S3. The rest are copies, made in the server's folder. */
  private static void fill(Bucket bucket, Seed seed, Path objects) throws IOException {
    EntryId recorded = seed.id("v1", model(0));
    seed.enter(recorded, Seed.files(), Game.flawless())
        .record(recorded, 400, "const x = 1;\n".repeat(50));
    Path jobs = objects.resolve(Job.prefix("large"));
    for (EntryId id : seed.campaign().entries()) {
      int number = Integer.parseInt(id.model().substring(1));
      if (number < ORIGINALS) {
        store(bucket, seed, id);
      } else {
        copy(jobs, seed.id(id.round(), model(number % ORIGINALS)), id);
      }
    }
  }

  private static void store(Bucket bucket, Seed seed, EntryId id) {
    List<Catalogue.Definition> checks = Catalogue.all();
    Random random = new Random(id.path().hashCode());
    Game game = random.nextInt(5) == 0 ? Game.dead() : Game.flawless();
    random
        .ints(4, 0, checks.size())
        .forEach(index -> game.with(Verdict.FAIL, checks.get(index).id()));
    seed.build(id, Seed.files()).grade(id, game);
    for (Step step : Step.values()) {
      bucket.write(
          Mark.RUNNING.key(new Job(id, step), 1), new Note("starting", Instant.now(), null));
    }
  }

  private static void copy(Path jobs, EntryId from, EntryId to) throws IOException {
    Path source = jobs.resolve(from.path());
    Path target = jobs.resolve(to.path());
    try (Stream<Path> paths = Files.walk(source)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Path copy = target.resolve(source.relativize(file));
        Files.createDirectories(copy.getParent());
        // The server keeps an object's metadata in the file's attributes.
        Files.copy(
            file, copy, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
        String text = Files.readString(file);
        if (text.contains(from.model())) {
          Files.writeString(copy, text.replace(from.model(), to.model()), StandardOpenOption.WRITE);
        }
      }
    }
  }

  private static void measure(Bucket bucket, Seed seed, int models) {
    try (Served site = Served.scoreboard(bucket, null)) {
      report(
          "the first page after a start",
          1,
          run -> assertThat(site.page("en/large/index.html").text()).contains("Finished"));
      int pages = Math.max(1, models / Paging.ROWS);
      for (String page : List.of("index", "shooter/v2/index", "shooter/v2/compare", "method")) {
        report(
            page,
            SAMPLES,
            run -> fetch(site, "en/large/" + page + "-" + (1 + run % pages) + ".html"));
      }
      for (String page : List.of("findings", "live", "review")) {
        report(page, SAMPLES, run -> fetch(site, "en/large/" + page + ".html"));
      }
      report(
          "an entry, never opened before",
          SAMPLES,
          run -> fetch(site, "en/large/shooter/v2/" + model(run % models) + "/1/index.html"));
      report(
          "each page of a 400-request transcript, never opened before",
          SAMPLES,
          run ->
              fetch(
                  site,
                  "en/large/shooter/v1/" + model(0) + "/1/transcript-" + (run + 1) + ".html"));
      newResults(bucket, seed, site);
      System.out.printf(
          "load average: %.1f%n",
          ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
      System.gc();
      System.out.printf(
          "heap in use: %d MB%n",
          (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20);
    }
  }

  /** Takes an entry's last result away, and times its return up to a page that shows it. */
  private static void newResults(Bucket bucket, Seed seed, Served site) {
    Job job = new Job(seed.id("v2", model(1)), Step.JUDGING);
    Board board = site.boards().find("large").orElseThrow();
    List<Took> times = new ArrayList<>();
    for (int run = 0; run < 10; run++) {
      bucket.delete(job.key() + "/" + Results.NAME);
      board.refresh(List.of(job.entry()));
      new Results(bucket).store(job, 1, new JudgingResult(List.of(), List.of()));
      times.add(
          time(
              () -> {
                site.boards().ended(job);
                await()
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(5))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> board.view().finished());
                fetch(site, "en/large/shooter/v2/index.html");
              }));
    }
    print("a new result, from its message to the page", times);
  }

  private static void fetch(Served site, String path) {
    assertThat(site.get(path).statusCode()).as(path).isEqualTo(200);
  }

  private static void report(String what, int runs, IntConsumer run) {
    print(
        what, IntStream.range(0, runs).mapToObj(number -> time(() -> run.accept(number))).toList());
  }

  private static Took time(Runnable work) {
    double cpu = ownCpu();
    long start = System.nanoTime();
    work.run();
    return new Took((System.nanoTime() - start) / 1e6, ownCpu() - cpu);
  }

  /** Other work on the machine hardly changes this. The S3 server and the listing are not in it. */
  private static double ownCpu() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Stream.of(threads.getThreadInfo(threads.getAllThreadIds()))
            .filter(
                thread ->
                    thread != null
                        && thread
                            .getThreadName()
                            .matches("main|scoreboard-news|(vert.x|ForkJoinPool).*"))
            .mapToLong(thread -> threads.getThreadCpuTime(thread.getThreadId()))
            .sum()
        / 1e6;
  }

  private static void print(String what, List<Took> times) {
    List<Double> clock = times.stream().map(Took::clock).toList();
    System.out.printf(
        "%-60s median %6.0f ms, p95 %6.0f ms, p95 of CPU %6.0f ms (n=%d)%n",
        what,
        Quantiles.median().compute(clock),
        Quantiles.percentiles().index(95).compute(clock),
        Quantiles.percentiles().index(95).compute(times.stream().map(Took::cpu).toList()),
        times.size());
  }
}
