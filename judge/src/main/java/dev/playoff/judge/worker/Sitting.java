package dev.playoff.judge.worker;

import com.google.common.collect.Iterables;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.Attempt;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Endpoint;
import dev.playoff.models.chat.Panel;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Asks a whole round's questions on a contestants' server, one model after another, so that each is
 * loaded once a step and not once an entry. The answers go into the cache, where each entry's own
 * job finds them.
 */
final class Sitting {
  private static final Logger LOG = LoggerFactory.getLogger(Sitting.class);

  private final Attempt attempt;
  private final List<Server> shared;
  private volatile @Nullable String loaded;

  /**
   * @param shared the contestants' servers that the judge uses
   */
  Sitting(Attempt attempt, List<Server> shared) {
    this.attempt = attempt;
    this.shared = shared;
  }

  /** Puts off a request that would swap the model whose turn it is. */
  void admit(Endpoint endpoint) {
    String current = loaded;
    if (current != null && isShared(endpoint) && !current.equals(endpoint.model())) {
      throw new ChatFailure(ChatFailure.Kind.STOPPED, "It is another model's turn.");
    }
  }

  /** An entry takes part once, or one that keeps failing would be asked about by every job. */
  void hold(Panel panel) throws InterruptedException {
    List<String> turns = turns(panel);
    if (turns.isEmpty() || hasSat(attempt.job())) {
      return;
    }
    List<Job> round = round();
    for (String model : round.size() > 1 ? turns : List.<String>of()) {
      loaded = model;
      for (Job job : round) {
        attempt.report(
            "asking %s about entry %s of the round's %s"
                .formatted(model, round.indexOf(job) + 1, round.size()),
            null);
        hear(panel, job);
      }
    }
    loaded = null;
    round.forEach(job -> attempt.bucket().write(mark(job), Instant.now()));
  }

  private void hear(Panel panel, Job job) throws InterruptedException {
    try {
      new Hearing(attempt, job, doing -> {})
          .hold(panel.with(new SittingCache(attempt.bucket(), job)));
    } catch (IOException | RuntimeException e) {
      LOG.debug("{} is left to a later turn, or to its own job", job.key(), e);
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }

  /** The steps' models in their order. Steps that follow each other on one model are one turn. */
  private List<String> turns(Panel panel) {
    List<String> turns = new ArrayList<>();
    Stream.concat(
            Stream.of(panel.reader(), panel.describer(), panel.decider()),
            panel.reviewers().stream())
        .map(Consultant::endpoint)
        .filter(this::isShared)
        .map(Endpoint::model)
        .filter(model -> !model.equals(Iterables.getLast(turns, "")))
        .forEachOrdered(turns::add);
    return turns;
  }

  private List<Job> round() {
    EntryId own = attempt.entry();
    Ledger ledger = Ledger.onDemand(attempt.bucket());
    return attempt.campaign().entries().stream()
        .filter(entry -> entry.contest().equals(own.contest()) && entry.round().equals(own.round()))
        .map(entry -> new Job(entry, Step.JUDGING, attempt.job().revision()))
        .filter(job -> !ledger.of(job).done() && ledger.of(ledger.playtestFor(job)).done())
        .filter(job -> !hasSat(job) && Hearing.hasFiles(attempt, job))
        .toList();
  }

  private boolean isShared(Endpoint endpoint) {
    return shared.stream().anyMatch(server -> server.isAt(endpoint.url()));
  }

  private boolean hasSat(Job job) {
    return attempt.bucket().get(mark(job)).isPresent();
  }

  private static String mark(Job job) {
    return job.files(0) + "sitting.json";
  }
}
