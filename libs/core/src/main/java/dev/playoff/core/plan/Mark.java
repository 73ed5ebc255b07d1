package dev.playoff.core.plan;

import dev.playoff.core.document.Word;
import dev.playoff.core.result.Job;

/** The objects that lie beside a job's result. The plan needs only their names and times. */
public enum Mark implements Word {
  /** An attempt began. Its worker rewrites this at every beat. */
  RUNNING,
  /** An attempt ended in an error. */
  FAILED,
  /**
   * An attempt was handed back: its worker was stopped, cut off or overtaken. It does not count.
   */
  RETURNED,
  /** A retry: this attempt and the earlier ones no longer count. */
  FORGIVEN;

  /** The mark's name in its job's folder. */
  String file(int attempt) {
    return attempt + "." + word() + ".json";
  }

  public String key(Job job, int attempt) {
    return job.key() + "/" + file(attempt);
  }
}
