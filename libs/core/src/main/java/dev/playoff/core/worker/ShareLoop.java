package dev.playoff.core.worker;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes long jobs from a topic, one at a time, in a share group with any number of other workers. A
 * job always runs on the same thread, while another keeps its record locked.
 */
public final class ShareLoop implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ShareLoop.class);
  private static final Duration POLL = Duration.ofMillis(250);
  private static final Duration RENEWAL = Duration.ofSeconds(3);
  private static final Duration GRACE = Duration.ofSeconds(10);

  private final Broker broker;
  private final Topics topics;
  private final String topic;
  private final Consumer<String> handler;
  private final ExecutorService jobThread;
  private final Thread consumerThread;
  private volatile boolean taking = true;
  private CompletableFuture<?> running = CompletableFuture.completedFuture(null);
  private @Nullable String inHand;

  public ShareLoop(Broker broker, Topics topics, String topic, Consumer<String> handler) {
    this.broker = broker;
    this.topics = topics;
    this.topic = topic;
    this.handler = handler;
    jobThread = Executors.newSingleThreadExecutor(task -> new Thread(task, topic));
    consumerThread = new Thread(this::consumeUntilStopped, topic + "-consumer");
    consumerThread.setDaemon(true);
    consumerThread.start();
  }

  /** Lets the job in hand finish, and takes no other. */
  public void drain() {
    taking = false;
  }

  /** Interrupts the job in hand, which its worker then hands back. */
  public void interrupt() {
    drain();
    jobThread.shutdownNow();
  }

  /** Whether it has stopped taking jobs and has none in hand. */
  public boolean drained() {
    return !consumerThread.isAlive();
  }

  @Override
  public void close() {
    interrupt();
    if (!Uninterruptibles.awaitTerminationUninterruptibly(jobThread, GRACE)) {
      LOG.warn("The job in hand from {} did not stop; another worker will take it over", topic);
    }
    Uninterruptibles.joinUninterruptibly(consumerThread, Duration.ofSeconds(2));
  }

  private boolean active() {
    return taking || (!running.isDone() && !jobThread.isTerminated());
  }

  private void consumeUntilStopped() {
    while (active()) {
      try {
        consume();
      } catch (RuntimeException e) {
        LOG.warn("Lost {}; joining it again: {}", topic, e.toString());
        topics.doubt(topic);
        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
      }
    }
  }

  private void consume() {
    topics.prepare(topic);
    try (KafkaShareConsumer<String, String> consumer =
        new KafkaShareConsumer<>(
            broker.with(
                Map.of(
                    ConsumerConfig.GROUP_ID_CONFIG,
                    Topics.shareGroup(topic),
                    ConsumerConfig.SHARE_ACKNOWLEDGEMENT_MODE_CONFIG,
                    "explicit",
                    ConsumerConfig.SHARE_ACQUIRE_MODE_CONFIG,
                    "record_limit",
                    ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                    1,
                    ConsumerConfig.RETRY_BACKOFF_MS_CONFIG,
                    50)),
            new StringDeserializer(),
            new StringDeserializer())) {
      consumer.subscribe(List.of(topic));
      while (active()) {
        for (ConsumerRecord<String, String> message : consumer.poll(POLL)) {
          consumer.acknowledge(message, workOn(message));
          consumer.commitSync(RENEWAL);
        }
      }
    }
  }

  /** A renewed record comes back from the next poll; after a broker's restart another one may. */
  private AcknowledgeType workOn(ConsumerRecord<String, String> message) {
    String identity = message.offset() + " " + message.value();
    if (!identity.equals(inHand) && running.isDone()) {
      if (!taking) {
        return AcknowledgeType.RELEASE;
      }
      inHand = identity;
      running =
          CompletableFuture.runAsync(() -> handler.accept(message.value()), jobThread)
              .exceptionally(
                  error -> {
                    LOG.error("The worker of {} broke down", message.value(), error);
                    return null;
                  });
    }
    running.copy().completeOnTimeout(null, RENEWAL.toMillis(), TimeUnit.MILLISECONDS).join();
    if (running.isDone() && jobThread.isShutdown()) {
      return AcknowledgeType.RELEASE;
    }
    return running.isDone() && identity.equals(inHand)
        ? AcknowledgeType.ACCEPT
        : AcknowledgeType.RENEW;
  }
}
