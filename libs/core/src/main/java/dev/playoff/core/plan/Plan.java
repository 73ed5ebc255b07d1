package dev.playoff.core.plan;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The one place that knows the order of work: which jobs are due, given what the bucket holds. */
public final class Plan {
  private final Campaign campaign;
  private final RunningOrder order;
  private final Ledger ledger;
  private final Map<List<?>, Boolean> judgeMustWait = new HashMap<>();
  private final Pulse pulse;
  private final Instant now = Instant.now();
  private final Map<Job, State> states = new HashMap<>();

  public Plan(Campaign campaign, Ledger ledger, Pulse pulse) {
    this.campaign = campaign;
    this.ledger = ledger;
    order = RunningOrder.of(campaign);
    this.pulse = pulse;
  }

  /** The plan for a whole campaign as it stands now. */
  public static Plan read(Bucket bucket, Campaign campaign, Pulse pulse) {
    return new Plan(campaign, Ledger.whole(bucket, campaign.name()), pulse.through(bucket));
  }

  public Campaign campaign() {
    return campaign;
  }

  public Ledger ledger() {
    return ledger;
  }

  public boolean covers(EntryId entry) {
    return order.contains(entry);
  }

  public List<Job> jobs() {
    return order.all().stream().flatMap(this::jobsOf).toList();
  }

  public State state(Job job) {
    State state = states.get(job);
    if (state == null) {
      state = derive(job);
      states.put(job, state);
    }
    return state;
  }

  /** Whether another attempt than this one is at the job, or has done it. */
  public boolean rivalled(Job job, int attempt) {
    History history = ledger.of(job);
    return history.done() || history.alive(pulse, now).anyMatch(other -> other != attempt);
  }

  public boolean finished() {
    return jobs().stream().allMatch(job -> state(job).ended());
  }

  /** The jobs to publish now. A server has only as many builds due as it takes at once. */
  public List<Job> due() {
    List<EntryId> entries = order.all();
    return Stream.concat(
            campaign.servers().stream().flatMap(server -> dueBuilds(server, entries.stream())),
            entries.stream().flatMap(this::dueAfterBuild))
        .toList();
  }

  /** The part of {@link #due} that the end of one job can bring about, at a constant cost. */
  public List<Job> dueAfter(Job job) {
    EntryId entry = job.entry();
    Stream<Job> builds =
        job.step() != Step.BUILD
            ? Stream.empty()
            : dueBuilds(campaign.server(entry), order.from(entry).stream());
    return Stream.concat(builds, dueAfterBuild(entry)).toList();
  }

  private Stream<Job> jobsOf(EntryId entry) {
    return Stream.of(Step.values())
        .flatMap(
            step -> Stream.of(ledger.current(entry, step), ledger.latest(entry, step)).distinct());
  }

  private Stream<Job> dueBuilds(Server server, Stream<EntryId> entries) {
    return entries
        .filter(entry -> campaign.server(entry).equals(server))
        .map(entry -> new Job(entry, Step.BUILD))
        .filter(build -> !state(build).ended())
        .limit(server.parallel())
        .filter(build -> state(build) == State.READY);
  }

  private Stream<Job> dueAfterBuild(EntryId entry) {
    return jobsOf(entry).filter(job -> job.step() != Step.BUILD && state(job) == State.READY);
  }

  private State derive(Job job) {
    State own = ledger.of(job).state(pulse, now);
    if (own != State.READY) {
      return own;
    }
    State needed = prerequisite(job).map(this::state).orElse(State.DONE);
    if (needed != State.DONE) {
      return needed.ended() ? State.HELD_UP : State.WAITING;
    }
    return job.step() == Step.JUDGING
            && judgeMustWait.computeIfAbsent(
                List.of(job.entry().contest(), job.entry().round(), job.revision()),
                round -> roundIsUnderWay(job))
        ? State.WAITING
        : State.READY;
  }

  private Optional<Job> prerequisite(Job job) {
    EntryId entry = job.entry();
    return switch (job.step()) {
      case BUILD -> campaign.previous(entry).map(previous -> new Job(previous, Step.BUILD));
      case METRICS -> Optional.of(new Job(entry, Step.BUILD));
      case PLAYTEST -> Optional.of(new Job(entry, Step.METRICS));
      case JUDGING -> Optional.of(ledger.playtestFor(job));
    };
  }

  /** A judge that lives on a contestants' server takes a round at once, to spare it model swaps. */
  private boolean roundIsUnderWay(Job judging) {
    EntryId entry = judging.entry();
    JudgeSettings judge = campaign.judge();
    return judge != null
        && campaign.servers().stream().anyMatch(judge::uses)
        && order.all().stream()
            .filter(
                other ->
                    other.contest().equals(entry.contest()) && other.round().equals(entry.round()))
            .filter(other -> judge.uses(campaign.server(other)))
            .map(other -> ledger.playtestFor(new Job(other, Step.JUDGING, judging.revision())))
            .anyMatch(playtest -> !state(playtest).ended());
  }
}
