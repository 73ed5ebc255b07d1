package dev.playoff.logaggregator;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.worker.Attempt;
import dev.playoff.core.worker.StepWork;
import dev.playoff.logaggregator.audit.Audit;
import dev.playoff.logaggregator.files.EntryFiles;
import dev.playoff.logaggregator.files.FileChecks;
import dev.playoff.logaggregator.metrics.BuildTally;
import dev.playoff.models.reply.Reply;
import java.io.IOException;
import java.nio.file.Path;

/** Turns a build's recording and snapshot into its metrics, its audit and its file checks. */
public final class MetricsWork implements StepWork {

  @Override
  public MetricsResult run(Attempt attempt) throws IOException, InterruptedException {
    Stored<BuildResult> build = attempt.results().build(attempt.entry());
    BuildTally tally =
        new BuildTally(build.result(), attempt.campaign().model(attempt.entry()).price());
    Audit audit = new Audit();
    // Every request repeats the whole conversation, so only one is held at a time.
    for (Bucket.Listed file : attempt.bucket().list(build.file(Exchange.FOLDER))) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      Exchange exchange = attempt.bucket().read(file.key(), Exchange.class).orElseThrow();
      Reply reply = Reply.parse(exchange.reply());
      tally.add(exchange, reply);
      audit.add(exchange, reply.toolCalls());
    }
    Path folder = attempt.folder().resolve("entry");
    attempt.results().unpackSnapshot(attempt.entry(), folder);
    EntryFiles files = new EntryFiles(folder, build.result().snapshot());
    audit.add(files);
    return new MetricsResult(tally.metrics(), audit.lines(), new FileChecks(files).checks());
  }
}
