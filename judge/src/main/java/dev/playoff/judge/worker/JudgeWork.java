package dev.playoff.judge.worker;

import com.google.common.io.Closer;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Lease;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.worker.Attempt;
import dev.playoff.core.worker.StepWork;
import dev.playoff.judge.photos.PhotoJudge;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.judge.review.BlindReview;
import dev.playoff.models.chat.Cache;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Meter;
import dev.playoff.models.chat.Panel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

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
    if (settings == null
        || attempt.results().build(attempt.entry()).result().snapshot().files().isEmpty()) {
      return new JudgingResult(List.of(), List.of());
    }
    try (Closer closer = Closer.create()) {
      List<Lease> held = new ArrayList<>();
      // Always in one order, so that two judges never wait for each other.
      for (Server server :
          attempt.campaign().servers().stream()
              .filter(settings::uses)
              .sorted(Comparator.comparing(Server::name))
              .toList()) {
        attempt.report("waiting for " + server.name(), null);
        Lease lease = leases.acquire(server, "judging for " + attempt.campaign().name());
        closer.register(lease::close);
        held.add(lease);
      }
      Meter meter =
          new Meter(
              settings.budget(),
              settings.budget() == null ? 0 : expenses.total(attempt),
              () -> require(held));
      closer.register(() -> expenses.add(attempt, meter.cost()));
      try {
        return judge(
            attempt,
            new Panel(settings, System.getenv(), Cache.in(attempt.bucket()), meter),
            meter);
      } catch (ChatFailure failure) {
        if (Thread.interrupted()) {
          throw new InterruptedException(failure.why());
        }
        throw new OurFailure(failure.why(), failure);
      }
    }
  }

  private static JudgingResult judge(Attempt attempt, Panel panel, Meter meter)
      throws IOException, InterruptedException {
    Stored<PlaytestResult> playtest =
        attempt
            .results()
            .get(
                Ledger.onDemand(attempt.bucket()).playtestFor(attempt.job()), PlaytestResult.class);
    PlaytestPhotos photos = new PlaytestPhotos(attempt, playtest);
    Rubric rubric = attempt.campaign().round(attempt.entry()).rubric();
    Troubles troubles = new Troubles();
    PhotoJudge.Outcome seen =
        new PhotoJudge(panel, troubles, true, doing -> attempt.report(doing, null))
            .judge(photos.targets(rubric), photos.scenes(), photos.labels());
    if (!troubles.onlyPictures()) {
      throw new OurFailure(String.join(" ", troubles.errors()));
    }
    troubles.errors().forEach(troubles::note);
    attempt.report("reviewing the code", null);
    BlindReview.Outcome read =
        new BlindReview(panel, troubles)
            .review(
                new Handover(attempt, playtest.result())
                    .dossier(seen.verdicts(), photos.scenes(), troubles));
    return new JudgingResult(
        seen.verdicts(),
        read.reviews(),
        seen.sideFindings(),
        read.appeals(),
        troubles.notes(),
        read.stamps(),
        meter.spending());
  }

  private static void require(List<Lease> leases) {
    if (!leases.stream().allMatch(Lease::held)) {
      throw new ChatFailure(
          ChatFailure.Kind.STOPPED, "The judge lost its lease on the model server.");
    }
  }
}
