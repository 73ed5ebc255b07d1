package dev.playoff.core.worker;

import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Job;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Publishes whatever is due, and again if Kafka seems to have lost it. Not for several threads. */
public final class Sweep {
  private static final int LONGEST_PATIENCE_IN_BEATS = 40;

  /** A topic whose due jobs have stayed the same, with none of its jobs running. */
  private record Stall(List<Job> jobs, Instant repeatAt, int patienceInBeats) {}

  private final JobQueue queue;
  private final Pulse pulse;
  private final Map<String, Map<String, Stall>> stallsByCampaign = new HashMap<>();

  public Sweep(JobQueue queue, Pulse pulse) {
    this.queue = queue;
    this.pulse = pulse;
  }

  public void over(Plan plan) {
    List<Job> due = plan.due();
    due.forEach(job -> queue.offer(plan, job));

    Function<Job, String> topicOf = job -> Topics.of(plan.campaign(), job);
    Map<String, List<Job>> stalled =
        new HashMap<>(due.stream().collect(Collectors.groupingBy(topicOf)));
    plan.jobs().stream()
        .filter(job -> plan.state(job) == State.RUNNING)
        .map(topicOf)
        .forEach(stalled::remove);

    Map<String, Stall> stalls =
        stallsByCampaign.computeIfAbsent(plan.campaign().name(), name -> new HashMap<>());
    stalls.keySet().retainAll(stalled.keySet());
    stalled.forEach((topic, jobs) -> stalls.put(topic, next(topic, jobs, stalls.get(topic))));
  }

  private Stall next(String topic, List<Job> jobs, @Nullable Stall before) {
    if (before == null || !jobs.containsAll(before.jobs())) {
      return stall(jobs, 2);
    }
    if (Instant.now().isBefore(before.repeatAt())) {
      return before;
    }
    queue.repeat(topic, jobs);
    // The topic may simply have no worker yet, so each repeat waits longer.
    return stall(jobs, Math.min(before.patienceInBeats() * 2, LONGEST_PATIENCE_IN_BEATS));
  }

  private Stall stall(List<Job> jobs, int beats) {
    return new Stall(jobs, Instant.now().plus(pulse.beat().multipliedBy(beats)), beats);
  }
}
