package dev.playoff.app.campaign;

import dev.playoff.app.node.Node;
import dev.playoff.app.node.Pipeline;
import dev.playoff.app.progress.Progress;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows a campaign, with its progress on screen, until it is finished or stopped. */
final class Watch {
  private static final Logger LOG = LoggerFactory.getLogger(Watch.class);
  static final Duration SHORTEST_PAUSE = Duration.ofMillis(500);

  /** Only a retry or a rejudge revives a finished campaign that has not changed. */
  static final Duration REST_WHEN_FINISHED = Duration.ofSeconds(10);

  private static final long MOST_MILLIS_A_JOB = 10;

  private Watch() {}

  /**
   * @param resume the sentence that says how to go on, for a process that is ended meanwhile
   */
  static Plan untilOver(Pipeline pipeline, Campaign campaign, Console console, String resume)
      throws IOException, InterruptedException {
    try (Progress progress = Progress.open(pipeline.store().bucket(), console)) {
      AtomicBoolean watching = new AtomicBoolean(true);
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    if (watching.get()) {
                      progress.end("Interrupted. " + resume);
                    }
                  }));
      try {
        return follow(pipeline, campaign, progress);
      } finally {
        watching.set(false);
      }
    }
  }

  /**
   * Waits beside a finished campaign. True if a retry has given it work again; false after a stop.
   */
  static boolean untilRevived(Pipeline pipeline, Campaign campaign) throws InterruptedException {
    Instant nextLook = Instant.now().plus(REST_WHEN_FINISHED);
    while (!pipeline.stoppedBuilding()) {
      Thread.sleep(SHORTEST_PAUSE.toMillis());
      if (Instant.now().isAfter(nextLook)) {
        try {
          if (!pipeline.advance(campaign).finished()) {
            return true;
          }
        } catch (OurFailure e) {
          LOG.warn("Waiting for the bucket or the broker: {}", e.getMessage());
        }
        nextLook =
            Instant.now().plus(REST_WHEN_FINISHED).plusMillis(jobs(campaign) * MOST_MILLIS_A_JOB);
      }
    }
    return false;
  }

  private static Plan follow(Pipeline pipeline, Campaign campaign, Progress progress)
      throws InterruptedException {
    while (true) {
      pipeline.requireAlive();
      Instant began = Instant.now();
      boolean stopped = pipeline.stoppedBuilding();
      try {
        Plan plan = pipeline.advance(campaign);
        progress.show(plan, pipeline.scoreboard());
        if (plan.finished()
            || (stopped && (!(pipeline instanceof Node) || onlyBuildsAreLeft(plan)))) {
          return plan;
        }
      } catch (OurFailure e) {
        if (stopped) {
          throw e;
        }
        LOG.warn("Waiting for the bucket or the broker: {}", e.getMessage());
      }
      progress.warn(
          pipeline
              .store()
              .bucket()
              .lastTrouble()
              .filter(trouble -> trouble.time().isAfter(Instant.now().minusSeconds(30)))
              .map(Bucket.Trouble::message)
              .orElse(null));
      pause(began, jobs(campaign), SHORTEST_PAUSE);
    }
  }

  /**
   * A look at a large campaign takes long, and must leave most of the time to the work. One that
   * was slow because a server was away must not delay the next, so the jobs seen bound the pause.
   */
  static void pause(Instant began, int jobs, Duration shortest) throws InterruptedException {
    long earned =
        Math.min(Duration.between(began, Instant.now()).toMillis() * 4, jobs * MOST_MILLIS_A_JOB);
    Thread.sleep(Math.max(shortest.toMillis(), earned));
  }

  static int jobs(Campaign campaign) {
    return campaign.entries().size() * Step.values().length;
  }

  private static boolean onlyBuildsAreLeft(Plan plan) {
    return plan.jobs().stream()
        .noneMatch(
            job ->
                job.step() != Step.BUILD
                    && plan.state(job) != State.WAITING
                    && !plan.state(job).ended());
  }
}
