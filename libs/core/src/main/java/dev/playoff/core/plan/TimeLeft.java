package dev.playoff.core.plan;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.document.Durations;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;

/** How long a campaign's builds will still take, by those that have ended. */
public final class TimeLeft {
  private final Results results;
  private final Bucket bucket;
  private final Map<EntryId, Optional<Duration>> buildTimes = new ConcurrentHashMap<>();

  /**
   * @param measured false while no build has ended, when this is the sum of the time limits
   */
  public record Estimate(Duration time, boolean measured) {
    @Override
    public String toString() {
      return (measured ? "about " : "at most ") + Durations.clock(time) + " left";
    }
  }

  public TimeLeft(Bucket bucket) {
    this.bucket = bucket;
    results = new Results(bucket);
  }

  /** Empty once every build has ended. Servers work side by side, so the slowest decides. */
  public Optional<Estimate> of(Plan plan) {
    Campaign campaign = plan.campaign();
    List<Job> builds =
        campaign.entries().stream().map(entry -> new Job(entry, Step.BUILD)).toList();
    OptionalDouble meanMillis =
        builds.stream()
            .filter(build -> plan.state(build) == State.DONE)
            .flatMap(build -> buildTime(build.entry()).stream())
            .mapToLong(Duration::toMillis)
            .average();
    Map<Server, Duration> left = new HashMap<>();
    for (Job build : builds) {
      if (!plan.state(build).ended()) {
        Duration limit = campaign.round(build.entry()).timeLimit();
        long expected =
            Math.min(limit.toMillis(), (long) meanMillis.orElse(Double.MAX_VALUE))
                + campaign.coolDown().toMillis();
        Server server = campaign.server(build.entry());
        left.merge(
            server,
            Duration.ofMillis(
                Math.max(0, expected - spent(plan, build).toMillis()) / server.parallel()),
            Duration::plus);
      }
    }
    return left.values().stream()
        .max(Comparator.naturalOrder())
        .map(time -> new Estimate(time, meanMillis.isPresent()));
  }

  private Duration spent(Plan plan, Job build) {
    return plan.state(build) != State.RUNNING
        ? Duration.ZERO
        : plan.ledger()
            .of(build)
            .activity(bucket)
            .map(note -> Duration.between(note.attemptStarted(), Instant.now()))
            .orElse(Duration.ZERO);
  }

  private Optional<Duration> buildTime(EntryId entry) {
    return buildTimes.computeIfAbsent(
        entry, built -> Optional.ofNullable(results.build(built).result().duration()));
  }
}
