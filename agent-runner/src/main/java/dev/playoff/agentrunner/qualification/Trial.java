package dev.playoff.agentrunner.qualification;

import java.io.IOException;

/** A requirement that is tried on one loaded model. Whatever is our error is thrown. */
interface Trial {
  Measurement measure(Candidate candidate) throws IOException, InterruptedException;
}
