package dev.playoff.testrunner.worker;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.Result;
import dev.playoff.core.worker.Attempt;
import dev.playoff.core.worker.StepWork;
import java.io.IOException;

/** The pipeline's playtest step. */
public final class PlaytestWork implements StepWork, AutoCloseable {
  @Override
  public Result run(Attempt attempt) throws IOException, InterruptedException {
    throw new OurFailure("The playtester is not built yet.");
  }

  @Override
  public void close() {}
}
