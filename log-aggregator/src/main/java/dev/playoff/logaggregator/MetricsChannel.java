package dev.playoff.logaggregator;

import dev.playoff.core.result.Step;
import dev.playoff.core.worker.StepWork;
import dev.playoff.core.worker.Topics;
import dev.playoff.core.worker.Worker;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Named;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Connects the log-aggregator to its topic. Its jobs are short, so they need no share group. */
@ApplicationScoped
public class MetricsChannel {
  private final Worker worker;
  private final StepWork work;

  MetricsChannel(Worker worker, @Named(Topics.METRICS) StepWork work) {
    this.worker = worker;
    this.work = work;
  }

  @Incoming(Topics.METRICS)
  @Blocking
  void take(String key) {
    worker.handle(key, Step.METRICS, work);
  }
}
