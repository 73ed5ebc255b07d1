package dev.playoff.core.bucket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.embedded.EmbeddedS3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BucketTest {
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

  @Test
  void ofRacingCreatorsExactlyOneWins() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    for (int race = 0; race < 15; race++) {
      String key = "race/" + race + "/result.json";
      List<Callable<Integer>> creators =
          IntStream.range(0, 8)
              .<Callable<Integer>>mapToObj(id -> () -> bucket.create(key, id) ? id : -1)
              .toList();
      List<Integer> winners = new ArrayList<>();
      for (Future<Integer> outcome : threads.invokeAll(creators)) {
        winners.add(outcome.get());
      }
      winners.removeIf(id -> id < 0);
      assertThat(winners).containsExactly(bucket.read(key, Integer.class).orElseThrow());
    }
    threads.shutdown();
  }

  @Test
  void keysInAnyScriptAreListedAsWritten() {
    bucket.write("names/시월 a+b/x.json", "text");
    assertThat(bucket.list("names/"))
        .extracting(Bucket.Listed::key)
        .containsExactly("names/시월 a+b/x.json");
    assertThat(bucket.folders("names/")).containsExactly("시월 a+b");
    assertThat(bucket.get("names/absent")).isEmpty();
    assertThat(bucket.list("absent/")).isEmpty();
  }

  @Test
  void largeFileComesBackWhole() throws IOException {
    byte[] content = new byte[12 << 20];
    new Random(1).nextBytes(content);
    bucket.upload("large", Files.write(folder.resolve("up"), content));
    bucket.download("large", folder.resolve("down"));
    assertThat(Files.mismatch(folder.resolve("up"), folder.resolve("down"))).isEqualTo(-1);
  }

  @Test
  void wrongKeyIsNamedWithoutTheSecret() {
    assertThatThrownBy(
            () ->
                new Bucket(new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), "hunter2")))
        .isInstanceOf(OurFailure.class)
        .hasMessageContaining(s3.endpoint().toString())
        .hasMessageNotContaining("hunter2");
  }
}
