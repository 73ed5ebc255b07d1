package dev.playoff.core.lease;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Server;
import dev.playoff.embedded.EmbeddedS3;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeasesTest {

  @TempDir Path folder;
  private final Server server = Server.at(URI.create("http://" + UUID.randomUUID() + ".invalid"));
  private EmbeddedS3 s3;
  private Bucket bucket;

  @BeforeEach
  void start() throws IOException {
    s3 = new EmbeddedS3(folder);
    bucket =
        new Bucket(new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), s3.secretKey()));
  }

  @AfterEach
  void stop() throws IOException {
    s3.close();
  }

  @Test
  void usersOfAServerNeverOverlap() throws Exception {
    AtomicInteger inside = new AtomicInteger();
    Callable<Integer> user =
        () -> {
          try (Lease unused = new Leases(bucket, Pulse.SHARED).acquire(server, "test")) {
            int company = inside.incrementAndGet();
            Thread.sleep(30);
            inside.decrementAndGet();
            return company;
          }
        };
    ExecutorService threads = Executors.newFixedThreadPool(4);
    for (Future<Integer> company : threads.invokeAll(Collections.nCopies(8, user))) {
      assertThat(company.get()).isEqualTo(1);
    }
    threads.shutdown();
  }

  @Test
  void anotherHostWaitsForASilentHolderToExpire() {
    Generations lease = new Generations(bucket, "gpu");
    Generations.Generation silent = lease.claimNext(renewed -> true, on("a")).orElseThrow();
    assertThat(lease.claimNext(renewed -> true, on("b"))).isEmpty();
    assertThat(lease.claimNext(renewed -> false, on("b"))).isPresent();
    assertThat(silent.renew()).isFalse();
    silent.release();
    assertThat(lease.claimNext(renewed -> true, on("c"))).isEmpty();
  }

  @Test
  void deadHoldersOwnHostTakesOverOrFreesTheServerAtOnce() {
    Generations lease = new Generations(bucket, "gpu");
    assertThat(lease.claimNext(renewed -> true, on("a"))).isPresent();
    assertThat(lease.claimNext(renewed -> true, on("a"))).isPresent();
    lease.releaseIfAbandoned(on("b"));
    assertThat(lease.claimNext(renewed -> true, on("b"))).isEmpty();
    lease.releaseIfAbandoned(on("a"));
    assertThat(lease.claimNext(renewed -> true, on("b"))).isPresent();
  }

  @Test
  void holderThatCannotReachTheBucketGivesUpWithinTheTerm() throws Exception {
    Duration term = Duration.ofSeconds(1);
    Lease lease = new Leases(bucket, Pulse.SHARED, term).acquire(server, "test");
    Instant othersTakeOver = Instant.now().plus(term);
    s3.close();
    Thread.sleep(Math.max(0, Duration.between(Instant.now(), othersTakeOver).toMillis()));
    assertThat(lease.held()).isFalse();
  }

  private static Generations.Holder on(String host) {
    return new Generations.Holder("test", host);
  }
}
