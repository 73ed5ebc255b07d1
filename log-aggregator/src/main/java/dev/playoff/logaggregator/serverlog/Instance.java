package dev.playoff.logaggregator.serverlog;

import dev.playoff.logaggregator.metrics.Tally;
import org.jspecify.annotations.Nullable;

/** One run of one model, as its log lines go by. */
final class Instance {

  /**
   * What the log says of which model this is.
   *
   * @param name the router's name for it
   */
  record Identity(String port, @Nullable String name, @Nullable String file) {}

  private record Release(String task, long context, boolean truncated) {}

  private final Tally tally = new Tally();
  private Identity identity;
  private boolean wanted;
  private long contextSize = Long.MAX_VALUE;
  private long prompt;
  private String timedTask = "";
  private @Nullable String countedTask;

  /** Older builds release a task before they print its timings. */
  private @Nullable Release early;

  Instance(Identity identity) {
    this.identity = identity;
  }

  Identity identity() {
    return identity;
  }

  void identify(Identity identity) {
    this.identity = identity;
  }

  /** Makes the model appear, even if it gets no request. */
  void want() {
    wanted = true;
  }

  boolean appears() {
    return wanted || !tally.isEmpty();
  }

  Tally tally() {
    return tally;
  }

  void contextSize(long size) {
    contextSize = size;
  }

  void beginTimings(String task) {
    timedTask = task;
  }

  void prompt(long tokens) {
    prompt = tokens;
  }

  void complete(long generated, double millis) {
    tally.addRequest(prompt, generated, millis);
    prompt = 0;
    countedTask = timedTask;
    if (early != null && early.task().equals(timedTask)) {
      count(early);
    }
  }

  /**
   * @param held the tokens in the slot, which lack the last one generated
   */
  void release(String task, long held, boolean truncated) {
    // Some builds leave the flag unset at the context's end.
    Release release = new Release(task, held + 1, truncated || held + 1 >= contextSize);
    if (task.equals(countedTask)) {
      count(release);
    } else {
      early = release;
    }
  }

  private void count(Release release) {
    tally.addEnd(release.context(), release.truncated());
    countedTask = null;
    early = null;
  }
}
