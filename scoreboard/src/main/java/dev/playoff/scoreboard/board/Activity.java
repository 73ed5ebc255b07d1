package dev.playoff.scoreboard.board;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.entry.GpuSample;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.History;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A job that a worker has begun.
 *
 * @param text what it is doing, or why its last attempt failed
 * @param limit how long it may still take, if that is known
 * @param gpus the latest sample of each
 */
public record Activity(
    Job job,
    State state,
    int attempt,
    String text,
    @Nullable Duration elapsed,
    @Nullable Duration limit,
    List<GpuSample> gpus) {
  private static final int MOST_IDLE = 3;

  /** Work goes in running order, so each queue is left after a few jobs that nobody has begun. */
  public static List<Activity> read(Bucket bucket, Pulse pulse, View view) {
    Campaign campaign = view.campaign();
    Plan plan = new Plan(campaign, Ledger.onDemand(bucket), pulse);
    Map<String, Integer> idle = new HashMap<>();
    Map<String, String> servers =
        campaign.models().stream().collect(Collectors.toMap(Model::alias, Model::server));
    List<Activity> found = new ArrayList<>();
    view.progress()
        .forEach(
            (entry, sources) -> {
              if (!sources.ended()) {
                Step step = sources.next();
                String queue =
                    step == Step.BUILD ? "builds." + servers.get(entry.model()) : step.word();
                if (idle.getOrDefault(queue, 0) < MOST_IDLE) {
                  Optional<Activity> begun = of(bucket, plan, plan.ledger().current(entry, step));
                  begun.ifPresent(found::add);
                  idle.merge(queue, begun.isPresent() ? 0 : 1, Integer::sum);
                }
              }
            });
    return found;
  }

  private static Optional<Activity> of(Bucket bucket, Plan plan, Job job) {
    History history = plan.ledger().of(job);
    State state = history.attempts() == 0 ? State.WAITING : plan.state(job);
    if (state == State.BACKING_OFF) {
      return Optional.of(
          new Activity(
              job, state, history.attempts(), history.cause(bucket), null, null, List.of()));
    }
    Instant now = Instant.now();
    return state != State.RUNNING
        ? Optional.empty()
        : history
            .activity(bucket)
            .map(
                note ->
                    new Activity(
                        job,
                        state,
                        history.attempts(),
                        note.text(),
                        Duration.between(note.attemptStarted(), now),
                        note.deadline() == null ? null : Duration.between(now, note.deadline()),
                        job.step() == Step.BUILD
                            ? latest(samples(bucket, job, history.attempts()))
                            : List.of()));
  }

  /** What the GPUs did during one attempt at a build; empty where they could not be read. */
  public static List<GpuSample> samples(Bucket bucket, Job build, int attempt) {
    return bucket
        .read(build.files(attempt) + GpuSample.FILE, GpuSample[].class)
        .map(List::of)
        .orElse(List.of());
  }

  private static List<GpuSample> latest(List<GpuSample> samples) {
    Map<String, GpuSample> byGpu = new LinkedHashMap<>();
    samples.forEach(sample -> byGpu.put(sample.gpu(), sample));
    return List.copyOf(byGpu.values());
  }
}
