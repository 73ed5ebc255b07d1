package dev.playoff.testrunner.worker;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Result;
import dev.playoff.core.worker.Attempt;
import dev.playoff.core.worker.StepWork;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The pipeline's playtest step. It belongs to one worker thread. */
public final class PlaytestWork implements StepWork, AutoCloseable {
  private final Playtester playtester = Playtester.inTheBackground();

  @Override
  public Result run(Attempt attempt) throws IOException {
    Path game = attempt.folder().resolve("entry");
    Path photos = Files.createDirectories(attempt.folder().resolve("photos"));
    attempt.report("playing", null);
    attempt.results().unpackSnapshot(attempt.entry(), game);
    Campaign campaign = attempt.campaign();
    PlaytestResult result =
        playtester.play(
            game,
            campaign.contest(attempt.entry()).genre(),
            campaign.round(attempt.entry()),
            photos);
    try (Stream<Path> files = Files.list(photos)) {
      files.forEach(
          file -> attempt.bucket().upload(attempt.file(file.getFileName().toString()), file));
    }
    if (campaign.judge() != null || campaign.blindReview()) {
      new RedactedCopy(attempt).photograph(playtester, game, result);
    }
    return result;
  }

  @Override
  public void close() {
    playtester.close();
  }
}
