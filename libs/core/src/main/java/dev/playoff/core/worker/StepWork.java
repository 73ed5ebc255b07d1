package dev.playoff.core.worker;

import dev.playoff.core.result.Result;
import java.io.IOException;

/** What a role does with a job. */
@FunctionalInterface
public interface StepWork {
  /**
   * Does one attempt. The model's failures belong in the result; any exception is our error, and
   * the job is tried again. An interrupt means that the process is stopping: end soon.
   */
  Result run(Attempt attempt) throws IOException, InterruptedException;
}
