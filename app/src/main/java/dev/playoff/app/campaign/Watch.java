package dev.playoff.app.campaign;

import dev.playoff.app.node.Node;
import dev.playoff.app.node.Pipeline;
import dev.playoff.app.progress.Progress;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows a campaign, with its progress on screen, until it is finished or stopped. */
final class Watch {
  private static final Logger LOG = LoggerFactory.getLogger(Watch.class);
  static final Duration SHORTEST_PAUSE = Duration.ofMillis(500);

  private static final long MOST_MILLIS_A_JOB = 10;

  private Watch() {}

  static Plan untilOver(Pipeline pipeline, Campaign campaign, PrintWriter err)
      throws IOException, InterruptedException {
    try (Progress progress = Progress.open(pipeline.store().bucket(), err)) {
      while (true) {
        pipeline.requireAlive();
        Instant began = Instant.now();
        boolean stopped = pipeline.stoppedBuilding();
        try {
          Plan plan = pipeline.advance(campaign);
          progress.show(plan);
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
