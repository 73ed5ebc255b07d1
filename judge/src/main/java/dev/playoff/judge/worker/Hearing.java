package dev.playoff.judge.worker;

import dev.playoff.core.contest.Round;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Spending;
import dev.playoff.core.result.Stored;
import dev.playoff.core.worker.Attempt;
import dev.playoff.judge.photos.PhotoJudge;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.judge.review.BlindReview;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Panel;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** Takes one entry through the photo judge and the blind review. */
final class Hearing {
  /** What the models made of the entry. */
  record Heard(PhotoJudge.Outcome seen, BlindReview.Outcome read, List<String> notes) {
    JudgingResult result(List<Spending> spending) {
      return new JudgingResult(
          seen.verdicts(),
          read.reviews(),
          seen.sideFindings(),
          read.appeals(),
          notes,
          read.stamps(),
          spending);
    }
  }

  private final Attempt attempt;
  private final Consumer<String> progress;

  /**
   * @param host the attempt in hand
   * @param job its own, or another of its round
   */
  Hearing(Attempt host, Job job, Consumer<String> progress) throws IOException {
    attempt =
        new Attempt(
            host.bucket(),
            host.campaign(),
            job,
            0,
            Files.createTempDirectory(host.folder(), "hearing"));
    this.progress = progress;
  }

  static boolean hasFiles(Attempt host, Job job) {
    return !host.results().build(job.entry()).result().snapshot().files().isEmpty();
  }

  /** Throws {@link OurFailure} unless every question has its answer. */
  Heard hold(Panel panel) throws IOException, InterruptedException {
    try {
      return hear(panel);
    } catch (ChatFailure failure) {
      if (Thread.interrupted()) {
        throw new InterruptedException(failure.why());
      }
      throw new OurFailure(failure.why(), failure);
    } finally {
      FileUtils.deleteQuietly(attempt.folder().toFile());
    }
  }

  private Heard hear(Panel panel) throws IOException, InterruptedException {
    Stored<PlaytestResult> playtest =
        attempt
            .results()
            .get(
                Ledger.onDemand(attempt.bucket()).playtestFor(attempt.job()), PlaytestResult.class);
    PlaytestPhotos photos = new PlaytestPhotos(attempt, playtest);
    Round round = attempt.campaign().round(attempt.entry());
    Troubles troubles = new Troubles();
    PhotoJudge.Outcome seen =
        new PhotoJudge(panel, troubles, true, progress)
            .judge(photos.targets(round, troubles), photos.scenes(), photos.labels());
    if (!troubles.onlyPictures()) {
      throw new OurFailure(String.join(" ", troubles.errors()));
    }
    troubles.errors().forEach(troubles::note);
    progress.accept("reviewing the code");
    BlindReview.Outcome read =
        new BlindReview(panel, troubles)
            .review(
                new Handover(attempt, playtest.result())
                    .dossier(seen.verdicts(), photos, troubles));
    return new Heard(seen, read, troubles.notes());
  }
}
