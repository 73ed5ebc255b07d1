package dev.playoff.testrunner.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.verdict.Verdicts;
import dev.playoff.core.worker.Attempt;
import dev.playoff.embedded.EmbeddedS3;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.playtest.Playtester;
import java.awt.Color;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestWorkTest {
  @TempDir static Path folder;
  static EmbeddedS3 s3;
  static Bucket bucket;

  @BeforeAll
  static void start() throws IOException {
    s3 = new EmbeddedS3(folder.resolve("s3"));
    bucket =
        new Bucket(new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), s3.secretKey()));
  }

  @AfterAll
  static void stop() throws IOException {
    bucket.close();
    s3.close();
  }

  private static Attempt attempt(String name, Path files) throws IOException {
    Round quick = Contests.load("quick", folder, "en").rounds().get(0);
    Round round =
        new Round("v1", "Build.", quick.timeLimit(), List.of(Suite.DESKTOP), quick.rubric());
    Campaign campaign =
        Campaign.named(name)
            .models(URI.create("http://127.0.0.1:1"), "model")
            .contest(new Contest("game", Genre.ANY, List.of(round)))
            .blindReview(true)
            .build();
    Job build = new Job(campaign.entries().get(0), Step.BUILD);
    Path archive = folder.resolve(name + ".zip");
    Snapshot snapshot = Snapshot.pack(Files.createDirectories(files), archive);
    bucket.upload(build.files(1) + Snapshot.ARCHIVE, archive);
    new Results(bucket)
        .store(
            build,
            1,
            new BuildResult(BuildResult.Ending.IMPORTED, "", null, snapshot, null, null, Map.of()));
    return new Attempt(
        bucket,
        campaign,
        new Job(build.entry(), Step.PLAYTEST),
        1,
        Files.createTempDirectory(folder, name));
  }

  @Test
  void everyPhotoAndTheClipOfAResultAreInTheBucket() throws IOException {
    Attempt attempt = attempt("works", Pages.entry(folder.resolve("game"), Pages.game()));
    try (PlaytestWork work = new PlaytestWork()) {
      PlaytestResult result = (PlaytestResult) work.run(attempt);

      assertThat(new Verdicts(result.checks()).playable(Genre.ANY)).isEqualTo(Playable.YES);
      assertThat(result.scenes()).extracting(Photo::scene).contains("title", "play", "game-over");
      assertThat(result.checks().stream().flatMap(check -> check.photos().stream()))
          .allSatisfy(photo -> assertThat(bucket.get(attempt.file(photo.file()))).isPresent());
      assertThat(new String(bucket.get(attempt.file(result.clip())).orElseThrow(), UTF_8))
          .contains("WEBP", "ANMF");
      assertThat(bucket.get(attempt.file(BlindPhotos.FILE))).isEmpty();
    }
  }

  @Test
  void entryWithNoFilesFailsToLoadAndIsChargedOnce() throws IOException {
    try (PlaytestWork work = new PlaytestWork()) {
      List<Check> checks =
          ((PlaytestResult) work.run(attempt("empty", folder.resolve("nothing")))).checks();

      assertThat(checks.get(0).id()).isEqualTo("desktop.loads");
      assertThat(checks.get(0).verdict()).isEqualTo(Verdict.FAIL);
      assertThat(checks.subList(1, checks.size()))
          .extracting(Check::hiddenBy)
          .containsOnly("desktop.loads");
    }
  }

  @Test
  void gameThatShowsANameIsPhotographedAgainWithoutIt() throws IOException {
    String page =
        "<body><script>document.bgColor = 'Qwen'.length == 4 ? 'red' : 'blue'; start()</script>";
    Attempt attempt = attempt("signed", Pages.entry(folder.resolve("signed"), page));
    try (PlaytestWork work = new PlaytestWork()) {
      Photo own = ((PlaytestResult) work.run(attempt)).scenes().get(0);
      Photo blind =
          bucket
              .read(attempt.file(BlindPhotos.FILE), BlindPhotos.class)
              .orElseThrow()
              .scenes()
              .get(0);
      assertThat(colour(attempt, own).getRed()).isGreaterThan(200);
      assertThat(colour(attempt, blind).getBlue()).isGreaterThan(200);
      assertThat(colour(attempt, blind).getRed()).isLessThan(50);
    }
  }

  @Test
  void copyInWhichTwoFilesHaveOneNameIsNotPlayed() throws IOException {
    assertThat(photograph("alike", () -> {}, "llama1.js", "llama2.js")).isEmpty();
  }

  @Test
  void failureOfTheCopyCostsOnlyItsPhotosUnlessTheWorkerIsStopping() throws IOException {
    String tooLongOnceRedacted = "qwen_".repeat(40) + ".js";
    assertThat(photograph("failing", () -> {}, tooLongOnceRedacted)).isEmpty();

    Throwable thrown =
        catchThrowable(
            () -> photograph("stopping", Thread.currentThread()::interrupt, tooLongOnceRedacted));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(thrown).isNotNull();
  }

  private static Optional<byte[]> photograph(String name, Runnable first, String... scripts)
      throws IOException {
    Path game = Pages.entry(folder.resolve(name), "<p>Hello");
    for (String script : scripts) {
      Files.writeString(game.resolve(script), "run();");
    }
    Attempt attempt = attempt(name, game);
    List<Photo> scenes = List.of(new Photo("a.jpg", "play", Photo.Role.SHOWS, ""));
    try (Playtester playtester = new Playtester()) {
      first.run();
      new RedactedCopy(attempt)
          .photograph(playtester, game, new PlaytestResult(Genre.ANY, List.of(), scenes, null, 1));
    }
    return bucket.get(attempt.file(BlindPhotos.FILE));
  }

  private static Color colour(Attempt attempt, Photo photo) throws IOException {
    byte[] jpeg = bucket.get(attempt.file(photo.file())).orElseThrow();
    return new Color(ImageIO.read(new ByteArrayInputStream(jpeg)).getRGB(50, 50));
  }
}
