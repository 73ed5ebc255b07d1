package dev.playoff.core.worker;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A worker's surroundings, which a test and the processes that it starts both build. */
final class Rig implements AutoCloseable {
  static final Pulse PULSE = new Pulse(Duration.ofMillis(600), Instant.EPOCH);

  final Bucket bucket;
  final Broker broker;
  final Topics topics;
  final JobQueue queue;
  private final Path folder;
  private final List<ShareLoop> loops = new ArrayList<>();

  Rig(String bootstrap, BucketAddress address, Path folder) {
    this.folder = folder;
    bucket = new Bucket(address);
    broker = new Broker(bootstrap, Map.of());
    topics = new Topics(broker);
    queue = new JobQueue(broker, topics);
  }

  /** Runs a worker that dies, with no clean-up at all, when it first reaches a stage. */
  public static void main(String... arguments) throws InterruptedException {
    Rig rig =
        new Rig(
            arguments[0],
            new BucketAddress(URI.create(arguments[1]), arguments[2], arguments[3], arguments[4]),
            Path.of(arguments[5]));
    Campaign campaign = new Campaigns(rig.bucket).find("sample").orElseThrow();
    rig.work(
        campaign,
        List.of(Step.BUILD),
        rig::logRun,
        stage -> {
          if (stage.name().equals(arguments[6])) {
            Runtime.getRuntime().halt(137);
          }
        });
    Thread.sleep(Duration.ofMinutes(2).toMillis());
    Runtime.getRuntime().halt(1);
  }

  void work(Campaign campaign, List<Step> steps, StepWork work, Consumer<Worker.Stage> reached) {
    Worker worker = new Worker(bucket, queue, PULSE, folder.resolve("scratch"), reached);
    for (Step step : steps) {
      String topic = Topics.of(campaign, new Job(campaign.entries().get(0), step));
      loops.add(new ShareLoop(broker, topics, topic, key -> worker.handle(key, step, work)));
    }
  }

  Result logRun(Attempt attempt) throws IOException {
    Files.writeString(
        folder.resolve("runs"),
        attempt.job().key() + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    return new JudgingResult(List.of(), List.of());
  }

  long runs(Job job) throws IOException {
    return Files.readAllLines(folder.resolve("runs")).stream().filter(job.key()::equals).count();
  }

  void stopWorkers() {
    loops.forEach(ShareLoop::interrupt);
    loops.forEach(ShareLoop::close);
  }

  @Override
  public void close() {
    stopWorkers();
    queue.close();
    topics.close();
    bucket.close();
  }
}
