package dev.playoff.app.progress;

import dev.playoff.app.terminal.Console;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Job;
import java.net.URI;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Progress for a log file: a line whenever a job begins, changes what it is doing, or ends. */
final class ProgressLines implements Progress {
  private final Bucket bucket;
  private final Console console;
  private final Map<Job, String> said = new HashMap<>();
  private boolean begun;
  private boolean warned;
  private boolean linked;

  ProgressLines(Bucket bucket, Console console) {
    this.bucket = bucket;
    this.console = console;
  }

  @Override
  public void show(Plan plan, Optional<URI> scoreboard) {
    List<Job> jobs = plan.jobs();
    if (!begun) {
      begun = true;
      jobs.stream()
          .filter(job -> plan.state(job) == State.DONE)
          .forEach(job -> said.put(job, JobWords.line(bucket, plan, job)));
      say(
          JobWords.title(plan.campaign())
              + ": "
              + said.size()
              + " of "
              + jobs.size()
              + " jobs are done");
    }
    if (!linked && scoreboard.isPresent()) {
      linked = true;
      say("Scoreboard: " + scoreboard.get());
    }
    for (Job job : jobs) {
      if (plan.state(job) != State.WAITING && plan.state(job) != State.READY) {
        String line = JobWords.line(bucket, plan, job);
        if (!line.equals(said.put(job, line))) {
          say(line);
        }
      }
    }
  }

  @Override
  public void warn(@Nullable String trouble) {
    if (trouble != null && !warned) {
      say(trouble);
    }
    warned = trouble != null;
  }

  @Override
  public void end(String words) {
    say(words);
  }

  private void say(String line) {
    console.tell(
        LocalTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("HH:mm:ss "))
            + line);
  }
}
