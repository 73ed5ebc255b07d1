package dev.playoff.judge.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.worker.Attempt;
import dev.playoff.embedded.EmbeddedS3;
import dev.playoff.judge.Photos;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A real bucket, and entries in it as the steps before the judge leave them. */
abstract class InABucket {
  private static final AtomicInteger CAMPAIGNS = new AtomicInteger();

  @TempDir static Path folder;
  private static EmbeddedS3 s3;
  static Bucket bucket;

  @BeforeAll
  static void start() throws Exception {
    s3 = new EmbeddedS3(folder.resolve("s3"));
    bucket =
        new Bucket(new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), s3.secretKey()));
  }

  @AfterAll
  static void stop() throws Exception {
    bucket.close();
    s3.close();
  }

  static Campaign campaign(URI address, JudgeSettings judge) {
    Server server = Server.at(address);
    return Campaign.named("c" + CAMPAIGNS.incrementAndGet())
        .model(server, new Model("zorblax", "acme/Wumpus-2-7B.gguf", server.name(), null))
        .model(server, new Model("quux", "other", server.name(), null))
        .contest(Contests.load("shooter", folder, "en"))
        .judge(judge)
        .build();
  }

  static Check check(String id, Verdict verdict, String photo) {
    Photo.Role role = photo.contains("after") ? Photo.Role.AFTER : Photo.Role.SHOWS;
    return new Check(
        id,
        verdict,
        "Unsure.",
        Map.of(),
        List.of(),
        List.of(new Photo(photo, "play", role, "")),
        null,
        null,
        null);
  }

  static EntryId entry(Campaign campaign, String round) {
    return new EntryId(campaign.name(), "shooter", round, "zorblax", 1);
  }

  static void store(Campaign campaign, String round, Map<String, String> files, Check... checks)
      throws IOException {
    store(entry(campaign, round), files, checks);
  }

  static void store(EntryId entry, Map<String, String> files, Check... checks) throws IOException {
    Path game = Files.createTempDirectory(folder, "game");
    Files.writeString(game.resolve("README.md"), "A game.");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.createDirectories(game.resolve(file.getKey()).getParent());
      Files.writeString(game.resolve(file.getKey()), file.getValue());
    }
    Results results = new Results(bucket);
    Job build = new Job(entry, Step.BUILD);
    Snapshot snapshot = Snapshot.pack(game, folder.resolve("zip"));
    bucket.upload(build.files(1) + Snapshot.ARCHIVE, folder.resolve("zip"));
    results.store(
        build,
        1,
        new BuildResult(BuildResult.Ending.IMPORTED, "", null, snapshot, null, null, Map.of()));
    results.store(
        new Job(build.entry(), Step.METRICS),
        1,
        Json.read("{}".getBytes(UTF_8), MetricsResult.class));
    Job playtest = new Job(build.entry(), Step.PLAYTEST);
    Photo scene = new Photo("green-scene.png", "play", Photo.Role.SHOWS, "");
    Stream.concat(Stream.of(scene), Stream.of(checks).flatMap(check -> check.photos().stream()))
        .forEach(
            photo ->
                bucket.upload(
                    playtest.files(1) + photo.file(), Photos.paint(folder, photo.file())));
    results.store(
        playtest, 1, new PlaytestResult(Genre.SHOOTER, List.of(checks), List.of(scene), null, 1));
  }

  static JudgingResult run(Campaign campaign, String round) throws Exception {
    return run(campaign, entry(campaign, round));
  }

  static JudgingResult run(Campaign campaign, EntryId entry) throws Exception {
    return run(campaign, new Job(entry, Step.JUDGING));
  }

  static JudgingResult run(Campaign campaign, Job job) throws Exception {
    return new JudgeWork(new Leases(bucket, Pulse.SHARED))
        .run(new Attempt(bucket, campaign, job, 1, Files.createTempDirectory(folder, "attempt")));
  }
}
