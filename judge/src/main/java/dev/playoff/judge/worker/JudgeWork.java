package dev.playoff.judge.worker;

import com.google.common.io.Closer;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Lease;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.worker.Attempt;
import dev.playoff.core.worker.StepWork;
import dev.playoff.models.chat.Cache;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Meter;
import dev.playoff.models.chat.Panel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Judges one entry. A judge that cannot be reached or read is an error, never a score. */
public final class JudgeWork implements StepWork {
  private final Leases leases;
  private final Expenses expenses = new Expenses();

  public JudgeWork(Leases leases) {
    this.leases = leases;
  }

  @Override
  public JudgingResult run(Attempt attempt) throws IOException, InterruptedException {
    JudgeSettings settings = attempt.campaign().judge();
    if (settings == null || !Hearing.hasFiles(attempt, attempt.job())) {
      return new JudgingResult(List.of(), List.of());
    }
    // Always in one order, so that two judges never wait for each other.
    List<Server> shared =
        attempt.campaign().servers().stream()
            .filter(settings::uses)
            .sorted(Comparator.comparing(Server::name))
            .toList();
    if (!shared.isEmpty()) {
      Optional<Hearing.Heard> known = fromCache(attempt, settings);
      if (known.isPresent()) {
        return known.get().result(List.of());
      }
    }
    try (Closer closer = Closer.create()) {
      List<Lease> held = new ArrayList<>();
      for (Server server : shared) {
        attempt.report("waiting for " + server.name(), null);
        Lease lease = leases.acquire(server, "judging for " + attempt.campaign().name());
        closer.register(lease::close);
        held.add(lease);
      }
      Sitting sitting = new Sitting(attempt, shared);
      Meter meter =
          new Meter(
              settings.budget(),
              settings.budget() == null ? 0 : expenses.total(attempt),
              endpoint -> {
                require(held);
                sitting.admit(endpoint);
              });
      closer.register(() -> expenses.add(attempt, meter.cost()));
      sitting.hold(panel(attempt, settings, meter));
      Optional<Hearing.Heard> sat =
          shared.isEmpty() ? Optional.empty() : fromCache(attempt, settings);
      if (sat.isPresent()) {
        return sat.get().result(meter.spending());
      }
      // This heeds no earlier refusal, so a retry finds out what the server takes by now.
      return new Hearing(attempt, attempt.job(), doing -> attempt.report(doing, null))
          .hold(panel(attempt, settings, meter))
          .result(meter.spending());
    }
  }

  /** An entry whose answers a {@link Sitting} has fetched need not wait behind the next build. */
  private static Optional<Hearing.Heard> fromCache(Attempt attempt, JudgeSettings settings)
      throws IOException, InterruptedException {
    Meter closed =
        new Meter(
            null,
            0,
            endpoint -> {
              throw new ChatFailure(ChatFailure.Kind.STOPPED, "The answer is not in the cache.");
            });
    try {
      return Optional.of(
          new Hearing(attempt, attempt.job(), doing -> {})
              .hold(
                  panel(attempt, settings, closed)
                      .with(new SittingCache(attempt.bucket(), attempt.job()))));
    } catch (OurFailure unanswered) {
      return Optional.empty();
    }
  }

  private static Panel panel(Attempt attempt, JudgeSettings settings, Meter meter) {
    return new Panel(settings, System.getenv(), Cache.in(attempt.bucket()), meter);
  }

  private static void require(List<Lease> leases) {
    if (!leases.stream().allMatch(Lease::held)) {
      throw new ChatFailure(
          ChatFailure.Kind.STOPPED, "The judge lost its lease on the model server.");
    }
  }
}
