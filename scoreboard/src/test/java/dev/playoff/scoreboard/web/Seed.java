package dev.playoff.scoreboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignBuilder;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.Metrics;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.scoreboard.score.Evidence;
import dev.playoff.scoreboard.score.Game;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;

/** Puts a campaign and its results into a bucket, as the pipeline would. */
public final class Seed {
  /** Counts its starts in localStorage, and moves on the Right key. */
  public static final String GAME =
      """
      <!doctype html><title>Game</title><p id=starts></p><p id=place>0</p><script src="js/game.js"></script>
      """;

  private static final String SCRIPT =
      """
      localStorage.starts = Number(localStorage.getItem("starts")) + 1;
      document.getElementById("starts").textContent = "start " + localStorage.starts;
      addEventListener("keydown", (event) => { if (event.key === "ArrowRight") place.textContent++; });
      """;

  private static final byte[] PHOTO = photo();

  private final Bucket bucket;
  private final Results results;
  private final Campaign campaign;

  public Seed(Bucket bucket, CampaignBuilder campaign) {
    this.bucket = bucket;
    this.campaign = campaign.build();
    results = new Results(bucket);
    new Campaigns(bucket).save(this.campaign);
  }

  /** A campaign of the shooter's first rounds. */
  public static CampaignBuilder shooter(String name, int rounds, String... models) {
    Contest whole = Contests.load("shooter", Path.of("."), "en");
    return Campaign.named(name)
        .models(URI.create("http://localhost:8080"), models)
        .contest(new Contest(whole.id(), whole.genre(), whole.rounds().subList(0, rounds)));
  }

  public static Map<String, String> files(String... morePathsAndTexts) {
    Map<String, String> files = new LinkedHashMap<>(Map.of("index.html", GAME));
    files.put("js/game.js", SCRIPT);
    for (int index = 0; index < morePathsAndTexts.length; index += 2) {
      files.put(morePathsAndTexts[index], morePathsAndTexts[index + 1]);
    }
    return files;
  }

  public Campaign campaign() {
    return campaign;
  }

  public EntryId id(String round, String model) {
    return new EntryId(campaign.name(), "shooter", round, model, 1);
  }

  /** All four results of an entry. */
  public Seed enter(EntryId id, Map<String, String> files, Game game) {
    build(id, files);
    bucket.put(new Job(id, Step.BUILD).files(1) + Snapshot.ARCHIVE, zip(files));
    bucket.put(new Job(id, Step.PLAYTEST).files(1) + "photos/play.png", PHOTO);
    return grade(id, game);
  }

  /** The build's result alone, without its files. */
  public Seed build(EntryId id, Map<String, String> files) {
    Snapshot snapshot =
        new Snapshot(
            files.entrySet().stream()
                .map(file -> new Snapshot.KeptFile(file.getKey(), file.getValue().length()))
                .toList(),
            List.of());
    Duration time = Duration.ofSeconds(60 + Math.floorMod(id.path().hashCode(), 900));
    results.store(
        new Job(id, Step.BUILD),
        1,
        new BuildResult(
            BuildResult.Ending.FINISHED,
            "The agent ended.",
            time,
            snapshot,
            "/work/shooter",
            65_536,
            Map.of("engine", "llama.cpp b9222")));
    return this;
  }

  /** The results of the steps after the build. */
  public Seed grade(EntryId id, Game game) {
    Evidence evidence = game.evidence();
    Photo photo = new Photo("photos/play.png", "play", Photo.Role.SHOWS, "During play");
    Metrics metrics =
        new Metrics(
            90.0,
            7,
            12_000,
            40_000,
            9_120,
            55.5,
            20_000,
            0,
            0,
            0,
            false,
            null,
            Map.of("write", 2),
            0,
            2,
            900,
            null);
    List<Check> checks =
        evidence.checks().stream()
            .map(
                check ->
                    new Check(
                        check.id(),
                        check.verdict(),
                        check.id() + " of " + id.model() + " came out as " + check.verdict() + ".",
                        Map.of("moved", "120 px"),
                        List.of("Press Enter"),
                        List.of(photo),
                        check.worked(),
                        check.hiddenBy(),
                        null))
            .toList();
    results.store(new Job(id, Step.METRICS), 1, new MetricsResult(metrics, List.of(), List.of()));
    results.store(
        new Job(id, Step.PLAYTEST),
        1,
        new PlaytestResult(Genre.SHOOTER, checks, List.of(photo), null, 4));
    results.store(
        new Job(id, Step.JUDGING),
        1,
        new JudgingResult(evidence.photoVerdicts(), evidence.reviews()));
    return this;
  }

  /**
   * A recording in which each request repeats the conversation so far, and each reply writes a
   * file.
   */
  public Seed record(EntryId id, int requests, String content) {
    List<Map<String, String>> messages =
        new ArrayList<>(List.of(Map.of("role", "user", "content", "Build a shooter.")));
    for (int number = 1; number <= requests; number++) {
      String arguments =
          Json.write(Map.of("filePath", "part" + number + ".js", "content", content));
      Object call =
          Map.of("id", "c" + number, "function", Map.of("name", "write", "arguments", arguments));
      String reply =
          Json.write(
              Map.of(
                  "choices",
                      List.of(
                          Map.of(
                              "finish_reason",
                              "tool_calls",
                              "message",
                              Map.of("content", "Writing.", "tool_calls", List.of(call)))),
                  "usage", Map.of("prompt_tokens", 100 * number, "completion_tokens", 50)));
      Exchange exchange =
          new Exchange(
              number,
              Instant.now(),
              10,
              900,
              null,
              Json.write(Map.of("messages", messages)),
              200,
              reply,
              true);
      bucket.write(new Job(id, Step.BUILD).files(1) + exchange.file(), exchange);
      messages.add(Map.of("role", "assistant", "content", content));
      messages.add(Map.of("role", "tool", "content", "Wrote part " + number));
    }
    return this;
  }

  /** Uses up the attempts at an entry's build. */
  public Seed failBuild(EntryId id, String cause) {
    return fail(new Job(id, Step.BUILD), 2, cause);
  }

  Seed fail(Job job, int attempts, String cause) {
    for (int attempt = 1; attempt <= attempts; attempt++) {
      bucket.write(Mark.RUNNING.key(job, attempt), new Note("building", Instant.now(), null));
      bucket.write(Mark.FAILED.key(job, attempt), new Note(cause, Instant.now(), null));
    }
    return this;
  }

  private static byte[] zip(Map<String, String> files) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static byte[] photo() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB), "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
