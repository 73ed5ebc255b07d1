package dev.playoff.app.node;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.Overtaken;
import dev.playoff.core.worker.StepWork;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/**
 * What a process tells Prometheus: its attempts, and the queues of the campaigns that it sweeps.
 */
final class Meters {
  private final MeterRegistry registry = Metrics.globalRegistry;
  private final Map<Tags, AtomicLong> jobs = new HashMap<>();
  private final Map<Tags, AtomicLong> agents = new HashMap<>();
  private final Map<Tags, AtomicLong> ages = new HashMap<>();
  private final Map<String, Map<Job, Instant>> dueSince = new HashMap<>();

  StepWork measuring(StepWork work) {
    return attempt -> {
      Timer.Sample time = Timer.start(registry);
      String step = attempt.job().step().word();
      String outcome = "error";
      try {
        Result result = work.run(attempt);
        outcome = "done";
        count(attempt.entry(), result);
        return result;
      } catch (Overtaken | InterruptedException e) {
        outcome = "returned";
        throw e;
      } catch (IOException | RuntimeException e) {
        String cause = Throwables.getRootCause(e).getClass().getSimpleName();
        registry.counter("playoff.errors", "step", step, "cause", cause).increment();
        throw e;
      } finally {
        time.stop(registry.timer("playoff.attempts", "step", step, "outcome", outcome));
      }
    };
  }

  synchronized void observe(Bucket bucket, Plan plan) {
    String campaign = plan.campaign().name();
    Instant now = Instant.now();
    Map<Job, Instant> before = dueSince.getOrDefault(campaign, Map.of());
    Map<Job, Instant> since =
        plan.due().stream()
            .collect(Collectors.toMap(job -> job, job -> before.getOrDefault(job, now)));
    dueSince.put(campaign, since);
    gauge(agents, "playoff.agents.at.work", Tags.of("campaign", campaign))
        .set(
            plan.jobs().stream()
                .filter(job -> job.step() == Step.BUILD && plan.state(job) == State.RUNNING)
                .filter(
                    job ->
                        plan.ledger().of(job).activity(bucket).filter(Note::building).isPresent())
                .count());
    Map<Step, List<Job>> byStep = plan.jobs().stream().collect(Collectors.groupingBy(Job::step));
    byStep.forEach(
        (step, own) -> {
          Tags tags = Tags.of("campaign", campaign, "step", step.word());
          for (State state : State.values()) {
            gauge(jobs, "playoff.jobs", tags.and("state", state.word()))
                .set(own.stream().filter(job -> plan.state(job) == state).count());
          }
          Instant oldest =
              own.stream()
                  .map(job -> since.getOrDefault(job, now))
                  .min(Comparator.naturalOrder())
                  .orElse(now);
          gauge(ages, "playoff.queue.age.seconds", tags)
              .set(Duration.between(oldest, now).toSeconds());
        });
  }

  private void count(EntryId entry, Result result) {
    if (result instanceof PlaytestResult playtest) {
      playtest
          .checks()
          .forEach(
              check ->
                  registry
                      .counter("playoff.verdicts", "verdict", check.verdict().name())
                      .increment());
    } else if (result instanceof MetricsResult measured) {
      registry
          .summary("playoff.tokens.per.second", "model", entry.model())
          .record(measured.metrics().tokensPerSecond());
    } else if (result instanceof JudgingResult judged) {
      judged
          .spending()
          .forEach(
              spent ->
                  registry
                      .counter("playoff.judge.cost", "stage", spent.stage())
                      .increment(requireNonNullElse(spent.cost(), 0.0)));
    }
  }

  private AtomicLong gauge(Map<Tags, AtomicLong> values, String name, Tags tags) {
    return values.computeIfAbsent(
        tags, unused -> requireNonNull(registry.gauge(name, tags, new AtomicLong())));
  }
}
