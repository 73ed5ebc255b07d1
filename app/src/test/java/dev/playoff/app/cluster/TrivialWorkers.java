package dev.playoff.app.cluster;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.JobQueue;
import dev.playoff.core.worker.ShareLoop;
import dev.playoff.core.worker.StepWork;
import dev.playoff.core.worker.Sweep;
import dev.playoff.core.worker.Topics;
import dev.playoff.core.worker.Worker;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** The real worker loop, queue and sweep on the hub, around work that a benchmark supplies. */
final class TrivialWorkers {
  static final StepWork NOTHING = attempt -> new JudgingResult(List.of(), List.of());

  private final Hub hub;
  private final Topics topics;
  private final JobQueue queue;

  TrivialWorkers(Hub hub) throws IOException {
    this.hub = hub;
    topics = new Topics(hub.broker());
    queue = new JobQueue(hub.broker(), topics);
  }

  void start(String topic, Step step, StepWork work) throws IOException {
    Worker worker = new Worker(hub.bucket, queue, Pulse.SHARED, hub.folder.resolve("attempts"));
    ShareLoop unused =
        new ShareLoop(hub.broker(), topics, topic, key -> worker.handle(key, step, work));
  }

  /** Sweeps the campaign at the pace of {@code serve}, and returns its last plan. */
  Plan seeThrough(Campaign campaign, Consumer<Plan> look) throws InterruptedException {
    new Campaigns(hub.bucket).save(campaign);
    Sweep sweep = new Sweep(queue, Pulse.SHARED);
    while (true) {
      Instant began = Instant.now();
      Plan plan = hub.plan(campaign);
      sweep.over(plan);
      long took = Duration.between(began, Instant.now()).toMillis();
      look.accept(plan);
      if (plan.finished()) {
        return plan;
      }
      Thread.sleep(Math.max(2000, Math.min(took * 4, plan.jobs().size() * 10L)));
    }
  }
}
