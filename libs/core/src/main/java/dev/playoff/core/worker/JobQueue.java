package dev.playoff.core.worker;

import com.google.common.cache.CacheBuilder;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes jobs' keys. What fails to arrive is logged and left to the {@link Sweep}. */
public final class JobQueue implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(JobQueue.class);
  private static final int REMEMBERED_OFFERS = 100_000;

  private static final int LONG_QUEUE = 50;

  private record Offer(Job job, int attemptsSoFar) {}

  private final Topics topics;
  private final KafkaProducer<String, String> producer;
  private final Set<Offer> offered =
      Collections.newSetFromMap(
          CacheBuilder.newBuilder().maximumSize(REMEMBERED_OFFERS).<Offer, Boolean>build().asMap());

  public JobQueue(Broker broker, Topics topics) {
    this.topics = topics;
    producer =
        new KafkaProducer<>(
            broker.with(
                Map.of(
                    ProducerConfig.MAX_BLOCK_MS_CONFIG, 5_000,
                    ProducerConfig.LINGER_MS_CONFIG, 0,
                    ProducerConfig.RETRY_BACKOFF_MS_CONFIG, 20,
                    // Duplicates are harmless, and a producer's id would not outlive a wiped
                    // broker.
                    ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, false)),
            new StringSerializer(),
            new StringSerializer());
  }

  /** Publishes a job that is due, once for each attempt: copies would breed down the pipeline. */
  public void offer(Plan plan, Job job) {
    Offer offer = new Offer(job, plan.ledger().of(job).attempts());
    if (offered.add(offer)) {
      send(Topics.of(plan.campaign(), job), job, () -> offered.remove(offer));
    }
  }

  /** Publishes jobs of one topic again, since Kafka seems to have lost them. */
  void repeat(String topic, List<Job> jobs) {
    topics.doubt(topic);
    topics.prepare(topic);
    // Behind another campaign's long queue they are more likely waiting than lost.
    if (topics.backlog(topic) < LONG_QUEUE) {
      jobs.forEach(job -> send(topic, job, () -> {}));
    }
  }

  /** Says that an attempt at the job has ended. */
  void announce(Job job) {
    send(Topics.RESULTS, job, () -> {});
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
  }

  private void send(String topic, Job job, Runnable ifLost) {
    Consumer<Exception> lost =
        error -> {
          ifLost.run();
          topics.doubt(topic);
          LOG.warn("Could not publish {}: {}", job.key(), error.toString());
        };
    try {
      topics.prepare(topic);
      Future<?> unused =
          producer.send(
              new ProducerRecord<>(topic, job.key()),
              (sent, error) -> {
                if (error != null) {
                  lost.accept(error);
                }
              });
    } catch (OurFailure e) {
      lost.accept(e);
    }
  }
}
